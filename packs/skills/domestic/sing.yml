_id: gmU329uSUeeCEqUj
_key: "!items!gmU329uSUeeCEqUj"
name: Sing
type: skill
img: systems/sep-d100/assets/skills/domestic.svg
folder: r5dM31T3wQO4ogrP
system:
  key: sing
  category: domestic
  attribute: iq
  description: <p>Carrying a tune and holding an audience with it. Picked twice, the singing is professional.</p>
  aliases: [Singing]
  secondaryCost: 1
