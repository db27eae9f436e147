_id: T2wxR75aEnmaMGuo
_key: "!folders!T2wxR75aEnmaMGuo"
name: Military
type: Item
sorting: a
sort: 700000
