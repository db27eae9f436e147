_id: Ca6oFvvaSGhZdMjx
_key: "!items!Ca6oFvvaSGhZdMjx"
name: Soldier
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: mos
  credit: The SEP d100 project's own
  description: <p>Infantry training, in the field and on the range.</p>
  slots:
    - options: [{ key: hand-to-hand-basic }]
    - options: [{ key: hand-to-hand-expert }]
      bonus: 10
    - options: [{ key: wp-rifle }]
      bonus: 10
    - options: [{ key: running }, { key: climbing }]
    - options: [{ key: radio }]
    - options: [{ key: wp-heavy }, { key: demolitions }, { key: sniper }]
      bonus: 5
