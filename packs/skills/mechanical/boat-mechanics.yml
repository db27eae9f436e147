_id: M5TFd8g53OpLXluP
_key: "!items!M5TFd8g53OpLXluP"
name: Boat Mechanics
type: skill
img: systems/sep-d100/assets/skills/mechanical.svg
folder: PujT7qgdjiSu71mM
system:
  key: boat-mechanics
  category: mechanical
  attribute: iq
  description: <p>Repairing the hulls, engines and steering gear of watercraft.</p>
  aliases: [Boat Mechanic]
