_id: wBtwLhfG4RHmhMQr
_key: "!items!wBtwLhfG4RHmhMQr"
name: Pistol
type: weapon
img: systems/sep-d100/assets/skills/modernWeapons.svg
system:
  kind: gun
  skill: wp-pistol
  damage: 2d6+1
  range: 35
  ammo: { value: 12, max: 12 }
  description: <p>A self-loading sidearm.</p>
