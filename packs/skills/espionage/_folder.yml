_id: r1l5a3AaMweKZU2I
_key: "!folders!r1l5a3AaMweKZU2I"
name: Espionage and Rogue
type: Item
sorting: a
sort: 400000
