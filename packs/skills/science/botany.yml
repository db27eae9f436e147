_id: Yl3G4IsPE7WgvMm3
_key: "!items!Yl3G4IsPE7WgvMm3"
name: Botany
type: skill
img: systems/sep-d100/assets/skills/science.svg
folder: CJVgWKvoR2bAxIII
system:
  key: botany
  category: science
  attribute: iq
  description: <p>Identifying and growing plants, and knowing their uses.</p>
  secondaryCost: 1
