_id: KiGI2iDKgQyOiUld
_key: "!folders!KiGI2iDKgQyOiUld"
name: Hand to Hand Combat
type: Item
sorting: a
sort: 900000
