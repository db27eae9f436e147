_id: rUkL30zHG9xO3wDZ
_key: "!folders!rUkL30zHG9xO3wDZ"
name: Communications
type: Item
sorting: a
sort: 100000
