_id: n8qzqKuddaHDg4pE
_key: "!items!n8qzqKuddaHDg4pE"
name: Signals Operator
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: mos
  credit: The SEP d100 project's own
  description: <p>Keeps a unit in touch, and listens to the other side.</p>
  slots:
    - options: [{ key: radio }]
      bonus: 15
    - options: [{ key: cryptography }]
      bonus: 10
    - options: [{ key: read-sensory-equipment }]
      bonus: 5
    - options: [{ key: basic-electronics }]
    - options: [{ key: hand-to-hand-basic }]
    - options: [{ key: wp-pistol }, { key: wp-rifle }]
