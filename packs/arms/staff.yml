_id: wRgmKJSZUqQZNRf2
_key: "!items!wRgmKJSZUqQZNRf2"
name: Staff
type: weapon
img: systems/sep-d100/assets/skills/ancientWeapons.svg
system:
  kind: melee
  skill: wp-staff
  damage: 1d8+1
  description: <p>A pole as tall as its bearer.</p>
