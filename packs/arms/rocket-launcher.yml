_id: wEtT0A8fmVRrCFUY
_key: "!items!wEtT0A8fmVRrCFUY"
name: Rocket launcher
type: weapon
img: systems/sep-d100/assets/arms/missile.svg
system:
  kind: missile
  skill: wp-heavy
  damage: 3d8
  scale: md
  range: 250
  rateOfFire: 1
  ammo: { value: 1, max: 1 }
  description: <p>One shot that gives someone on foot a chance against a machine.</p>
