_id: wysiRFdlBMVzgCpZ
_key: "!items!wysiRFdlBMVzgCpZ"
name: Automatic rifle
type: weapon
img: systems/sep-d100/assets/skills/modernWeapons.svg
system:
  kind: gun
  skill: wp-rifle
  damage: 3d6+1
  range: 320
  fire: both
  burstDamage: 5d6+1
  burstRounds: 3
  ammo: { value: 30, max: 30 }
  description: <p>A service rifle that fires single shots or short bursts.</p>
