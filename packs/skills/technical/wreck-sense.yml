_id: Wk3sV8pHy6ZaQ1ej
_key: "!items!Wk3sV8pHy6ZaQ1ej"
name: Wreck Sense
type: skill
img: systems/sep-d100/assets/skills/technical.svg
folder: WuDIqNfvPqLKmdzm
system:
  key: wreck-sense
  category: technical
  attribute: iq
  description: <p>Telling which parts of a derelict are safe to enter. An invented example of a class ability.</p>
  levels: { kind: occAbility, only: true }
