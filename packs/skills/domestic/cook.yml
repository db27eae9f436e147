_id: yoiwmJqufzixkYfH
_key: "!items!yoiwmJqufzixkYfH"
name: Cook
type: skill
img: systems/sep-d100/assets/skills/domestic.svg
folder: r5dM31T3wQO4ogrP
system:
  key: cook
  category: domestic
  attribute: iq
  description: <p>Turning ingredients into a good meal in one cuisine. Picked twice, the work is professional.</p>
  aliases: [Cooking]
  specialtyPrompt: Cuisine
  specialtyChoices: [Chinese, English, French, Indian, Italian, Japanese, Korean, Turkish]
  secondaryCost: 1
