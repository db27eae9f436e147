_id: Ymhh7eW3roaUF24v
_key: "!items!Ymhh7eW3roaUF24v"
name: Physics
type: skill
img: systems/sep-d100/assets/skills/science.svg
folder: CJVgWKvoR2bAxIII
system:
  key: physics
  category: science
  attribute: iq
  description: <p>Explaining and predicting the behaviour of matter, energy and forces.</p>
  prerequisites: [math]
  secondaryCost: 1
