_id: wmXkbPvJ5QNNtxyH
_key: "!items!wmXkbPvJ5QNNtxyH"
name: Hunting rifle
type: weapon
img: systems/sep-d100/assets/skills/modernWeapons.svg
system:
  kind: gun
  skill: wp-rifle
  damage: 3d8+2
  range: 450
  rateOfFire: 2
  ammo: { value: 5, max: 5 }
  description: <p>A bolt action with a long reach.</p>
