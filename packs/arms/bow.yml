_id: w6mGKPS5ZG6bOxpM
_key: "!items!w6mGKPS5ZG6bOxpM"
name: Bow
type: weapon
img: systems/sep-d100/assets/skills/ancientWeapons.svg
system:
  kind: bow
  skill: wp-bow
  damage: 1d8+1
  range: 70
  rateOfFire: 1
  ammo: { value: 18, max: 18 }
  description: <p>A hunting bow and a quiver.</p>
