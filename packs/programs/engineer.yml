_id: 2TNSpwOV2z3gYypr
_key: "!items!2TNSpwOV2z3gYypr"
name: Engineer
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Designs machines and the circuits that drive them.</p>
  slots:
    - options: [{ key: math }]
      bonus: 10
    - options: [{ key: basic-electronics }]
      bonus: 5
    - options: [{ key: mechanical-engineer }, { key: electrical-engineer }]
      bonus: 10
    - options: [{ key: physics }]
    - options: [{ key: computer-operation }]
