_id: PujT7qgdjiSu71mM
_key: "!folders!PujT7qgdjiSu71mM"
name: Mechanical
type: Item
sorting: a
sort: 500000
