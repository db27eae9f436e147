_id: w93SJwbC4Vk2dgZo
_key: "!items!w93SJwbC4Vk2dgZo"
name: Mecha Pilot
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: mos
  credit: The SEP d100 project's own
  description: <p>Takes a war machine into battle.</p>
  slots:
    - options: [{ key: pilot-mecha }]
      bonus: 10
    - options: [{ key: mecha-combat }]
      bonus: 10
    - options: [{ key: weapon-systems }]
      bonus: 5
    - options: [{ key: read-sensory-equipment }]
    - options: [{ key: hand-to-hand-basic }]
    - options: [{ key: wp-pistol }]
