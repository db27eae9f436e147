_id: WuDIqNfvPqLKmdzm
_key: "!folders!WuDIqNfvPqLKmdzm"
name: Technical
type: Item
sorting: a
sort: 1300000
