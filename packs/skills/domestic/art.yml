_id: BVWODoVysfKsMkS7
_key: "!items!BVWODoVysfKsMkS7"
name: Art
type: skill
img: systems/sep-d100/assets/skills/domestic.svg
folder: r5dM31T3wQO4ogrP
system:
  key: art
  category: domestic
  attribute: iq
  description: <p>Creating or performing in one art form. Picked twice, the work is professional.</p>
  specialtyPrompt: Art form
  specialtyChoices: [Acting, Calligraphy, Dance, Drawing, Painting, Photography, Sculpting]
  secondaryCost: 1
