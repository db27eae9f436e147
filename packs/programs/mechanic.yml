_id: V9BMaWnd11ADjIkr
_key: "!items!V9BMaWnd11ADjIkr"
name: Mechanic
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Finds the fault, and has the machine running by morning.</p>
  slots:
    - options: [{ key: basic-mechanics }]
      bonus: 10
    - options: [{ key: automotive-mechanics }, { key: aircraft-mechanics }, { key: boat-mechanics }]
      bonus: 10
    - options: [{ key: basic-electronics }]
    - options: [{ key: general-repair }]
      bonus: 5
    - options: [{ key: wheeled-vehicles }, { key: tracked-vehicles }]
