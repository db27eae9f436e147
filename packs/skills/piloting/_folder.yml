_id: LbxnJxezIs7p3d4x
_key: "!folders!LbxnJxezIs7p3d4x"
name: Piloting
type: Item
sorting: a
sort: 1000000
