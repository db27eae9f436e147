_id: vCCvHbEGHFhNlXPa
_key: "!items!vCCvHbEGHFhNlXPa"
name: Boat
type: skill
img: systems/sep-d100/assets/skills/piloting.svg
folder: LbxnJxezIs7p3d4x
system:
  key: boat
  category: piloting
  attribute: me
  description: <p>Handling a surface vessel of any size, under power or sail.</p>
  subSkills: [Hydrofoil, Motor, Sail, Ship]
  aliases: [Pilot Boat, Boats]
  secondaryCost: 1
