_id: beG85qzsuLb5PBRt
_key: "!items!beG85qzsuLb5PBRt"
name: Lore
type: skill
img: systems/sep-d100/assets/skills/technical.svg
folder: WuDIqNfvPqLKmdzm
system:
  key: lore
  category: technical
  attribute: iq
  description: <p>Knowledge of one named subject. It serves for any field that no other skill covers.</p>
  specialtyPrompt: Area of knowledge
  secondaryCost: 1
