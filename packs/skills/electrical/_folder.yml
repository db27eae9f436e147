_id: WPtRnPcc1BMY6HZk
_key: "!folders!WPtRnPcc1BMY6HZk"
name: Electrical
type: Item
sorting: a
sort: 300000
