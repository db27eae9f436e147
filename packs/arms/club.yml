_id: wVxuXbrFZmU3A6II
_key: "!items!wVxuXbrFZmU3A6II"
name: Club
type: weapon
img: systems/sep-d100/assets/skills/ancientWeapons.svg
system:
  kind: melee
  skill: wp-blunt
  damage: 1d6+1
  description: <p>A baton, a wrench or a length of pipe.</p>
