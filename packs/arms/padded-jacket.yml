_id: w9lbbIhqLZxmqGCv
_key: "!items!w9lbbIhqLZxmqGCv"
name: Padded jacket
type: armor
img: systems/sep-d100/assets/arms/armor.svg
system:
  points: 8
  description: <p>Thick enough to take the sting out of a brawl.</p>
