_id: ZfWO50JIOF8SlUej
_key: "!folders!ZfWO50JIOF8SlUej"
name: Medical
type: Item
sorting: a
sort: 600000
