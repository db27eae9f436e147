_id: FTLiWNnEPOBfySjZ
_key: "!items!FTLiWNnEPOBfySjZ"
name: Scientist
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Measures, tests and writes it up.</p>
  slots:
    - options: [{ key: math }]
      bonus: 10
    - options: [{ key: research }]
      bonus: 10
    - options: [{ key: computer-operation }]
    - options: [{ key: physics }, { key: chemistry }, { key: biology }]
      bonus: 10
    - options: [{ key: astronomy }, { key: botany }, { key: geology }]
      bonus: 5
