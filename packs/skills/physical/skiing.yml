_id: a5zlBhK2wJhv38hY
_key: "!items!a5zlBhK2wJhv38hY"
name: Skiing
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: skiing
  category: physical
  attribute: pp
  description: <p>Crossing snow on skis, downhill or across country.</p>
  secondaryCost: 1
