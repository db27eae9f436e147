_id: lEhv1B0DwWEbBOVX
_key: "!items!lEhv1B0DwWEbBOVX"
name: Wilderness Guide
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Brings a party through rough country and back.</p>
  slots:
    - options: [{ key: wilderness-survival }]
      bonus: 10
    - options: [{ key: land-navigation }]
      bonus: 10
    - options: [{ key: tracking }]
      bonus: 5
    - options: [{ key: climbing }, { key: swimming }, { key: horsemanship }]
    - options: [{ key: wp-rifle }, { key: wp-knife }]
