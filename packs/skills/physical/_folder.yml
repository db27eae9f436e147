_id: SyCFO9mukzbn9l6h
_key: "!folders!SyCFO9mukzbn9l6h"
name: Physical
type: Item
sorting: a
sort: 800000
