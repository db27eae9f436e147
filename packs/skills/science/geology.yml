_id: EZyHIEqWvUYUDLze
_key: "!items!EZyHIEqWvUYUDLze"
name: Geology
type: skill
img: systems/sep-d100/assets/skills/science.svg
folder: CJVgWKvoR2bAxIII
system:
  key: geology
  category: science
  attribute: iq
  description: <p>Reading rock and soil for minerals, hazards and the history of a place.</p>
  prerequisites: [math]
  secondaryCost: 1
