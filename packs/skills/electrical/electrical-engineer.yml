_id: v01YR3auFdYMuLyn
_key: "!items!v01YR3auFdYMuLyn"
name: Electrical Engineer
type: skill
img: systems/sep-d100/assets/skills/electrical.svg
folder: WPtRnPcc1BMY6HZk
system:
  key: electrical-engineer
  category: electrical
  attribute: iq
  description: <p>Designing, building and diagnosing complex circuits and power systems.</p>
  aliases: [Electrical Engineering]
  prerequisites: [math]
