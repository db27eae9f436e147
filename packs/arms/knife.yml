_id: wYK0fFWqcajQLE9W
_key: "!items!wYK0fFWqcajQLE9W"
name: Knife
type: weapon
img: systems/sep-d100/assets/skills/ancientWeapons.svg
system:
  kind: melee
  skill: wp-knife
  damage: 1d4+1
  range: 8
  description: <p>A short blade that can also be thrown.</p>
