_id: wtUmyEoiMn134SHa
_key: "!items!wtUmyEoiMn134SHa"
name: Machine pistol
type: weapon
img: systems/sep-d100/assets/skills/modernWeapons.svg
system:
  kind: gun
  skill: wp-pistol
  damage: 2d6
  range: 45
  fire: both
  burstDamage: 3d6+2
  burstRounds: 5
  ammo: { value: 25, max: 25 }
  description: <p>Small, loud and soon empty.</p>
