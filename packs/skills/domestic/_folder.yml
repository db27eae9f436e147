_id: r5dM31T3wQO4ogrP
_key: "!folders!r5dM31T3wQO4ogrP"
name: Cultural and Domestic
type: Item
sorting: a
sort: 200000
