_id: LasWF9AgTdYsg1GK
_key: "!folders!LasWF9AgTdYsg1GK"
name: Ancient Weapon Proficiencies
type: Item
sorting: a
sort: 1400000
