_id: Q3ouLxYCtm2hlZFR
_key: "!items!Q3ouLxYCtm2hlZFR"
name: Sewing
type: skill
img: systems/sep-d100/assets/skills/domestic.svg
folder: r5dM31T3wQO4ogrP
system:
  key: sewing
  category: domestic
  attribute: iq
  description: <p>Cutting, stitching and mending cloth. Picked twice, the work is professional.</p>
  aliases: [Sew]
  secondaryCost: 1
