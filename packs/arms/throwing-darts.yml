_id: wYsg8cL5m0P6xF71
_key: "!items!wYsg8cL5m0P6xF71"
name: Throwing darts
type: weapon
img: systems/sep-d100/assets/skills/ancientWeapons.svg
system:
  kind: thrown
  skill: wp-knife
  damage: 1d4
  range: 12
  ammo: { value: 6, max: 6 }
  description: <p>Six weighted spikes in a sleeve.</p>
