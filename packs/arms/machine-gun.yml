_id: wf5MQ34CCY1yYeHB
_key: "!items!wf5MQ34CCY1yYeHB"
name: Machine gun
type: weapon
img: systems/sep-d100/assets/skills/modernWeapons.svg
system:
  kind: gun
  skill: wp-heavy
  damage: 6d8
  range: 650
  fire: burst
  burstRounds: 10
  ammo: { value: 100, max: 100 }
  description: <p>Fed from a belt, and fired from a bipod.</p>
