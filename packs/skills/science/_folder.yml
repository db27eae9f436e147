_id: CJVgWKvoR2bAxIII
_key: "!folders!CJVgWKvoR2bAxIII"
name: Science
type: Item
sorting: a
sort: 1200000
