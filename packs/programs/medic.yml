_id: JYd7mPzLodWjSwUs
_key: "!items!JYd7mPzLodWjSwUs"
name: Medic
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Keeps the injured alive until they reach a ward.</p>
  slots:
    - options: [{ key: first-aid }]
      bonus: 10
    - options: [{ key: paramedic }]
      bonus: 10
    - options: [{ key: biology }]
      bonus: 5
    - options: [{ key: wheeled-vehicles }, { key: helicopter }]
    - options: [{ key: radio }]
