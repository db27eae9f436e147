_id: drV6MzNyJSvaJyPn
_key: "!items!drV6MzNyJSvaJyPn"
name: Entertainer
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Holds a room, on a stage or in a bar.</p>
  slots:
    - options: [{ key: sing }, { key: play-music-instrument }, { key: art }]
      bonus: 10
      extraPicks: 1
    - options: [{ key: impersonation }]
      bonus: 5
    - options: [{ key: aerobics }, { key: acrobatics }, { key: gymnastics }]
    - options: [{ key: streetwise }]
    - options: [{ key: sewing }, { key: palming }]
