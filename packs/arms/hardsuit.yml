_id: wySMruPzFUYk70sJ
_key: "!items!wySMruPzFUYk70sJ"
name: Hardsuit
type: armor
img: systems/sep-d100/assets/arms/armor.svg
system:
  points: 18
  scale: md
  description: <p>A sealed suit that ordinary weapons cannot harm.</p>
