_id: pvXokIl5AIBfhwiM
_key: "!items!pvXokIl5AIBfhwiM"
name: First Aid
type: skill
img: systems/sep-d100/assets/skills/medical.svg
folder: ZfWO50JIOF8SlUej
system:
  key: first-aid
  category: medical
  attribute: iq
  description: <p>Stopping the bleeding, splinting the break and keeping a casualty alive until help comes.</p>
  secondaryCost: 1
