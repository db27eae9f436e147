_id: wBvfxZAZqCSgWmSO
_key: "!items!wBvfxZAZqCSgWmSO"
name: Sword
type: weapon
img: systems/sep-d100/assets/skills/ancientWeapons.svg
system:
  kind: melee
  skill: wp-sword
  damage: 1d10+1
  description: <p>A long blade for one hand.</p>
