_id: cScxfvYaL0GxxXfk
_key: "!items!cScxfvYaL0GxxXfk"
name: Exo-Biology
type: skill
img: systems/sep-d100/assets/skills/science.svg
folder: CJVgWKvoR2bAxIII
system:
  key: exo-biology
  category: science
  attribute: iq
  description: >-
    <p>Applying biology to life from other worlds. Only the 2010 edition has it, rolled at half of Biology.</p>
  aliases: [Xenobiology]
  prerequisites: [biology]
  editions:
    "2022":
      listed: false
    "2010":
      halfOf: biology
