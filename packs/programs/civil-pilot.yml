_id: ON89HPytht6extax
_key: "!items!ON89HPytht6extax"
name: Civil Pilot
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Flies passengers and freight for a living.</p>
  slots:
    - options: [{ key: aircraft }, { key: helicopter }, { key: spacecraft }]
      bonus: 10
    - options: [{ key: navigation }]
      bonus: 5
    - options: [{ key: math }]
    - options: [{ key: radio }]
      bonus: 5
    - options: [{ key: read-sensory-equipment }]
