_id: tkYVr8yV3KAHy568
_key: "!items!tkYVr8yV3KAHy568"
name: Sign Language
type: skill
img: systems/sep-d100/assets/skills/technical.svg
folder: WuDIqNfvPqLKmdzm
system:
  key: sign-language
  category: technical
  attribute: iq
  description: >-
    <p>Talking with the hands. The 2010 edition rolls it at half of Lip Reading; in the 2022 edition it is part of
    that skill.</p>
  prerequisites: [lip-reading]
  editions:
    "2022":
      listed: false
    "2010":
      halfOf: lip-reading
