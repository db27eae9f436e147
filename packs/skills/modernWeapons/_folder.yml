_id: hGyQVA2D9Wiz13YK
_key: "!folders!hGyQVA2D9Wiz13YK"
name: Modern Weapon Proficiencies
type: Item
sorting: a
sort: 1500000
