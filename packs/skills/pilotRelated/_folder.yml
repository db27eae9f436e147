_id: XiOUspcn44Trl2BO
_key: "!folders!XiOUspcn44Trl2BO"
name: Pilot Related
type: Item
sorting: a
sort: 1100000
