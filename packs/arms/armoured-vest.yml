_id: w7HqA74ANFrMEQEF
_key: "!items!w7HqA74ANFrMEQEF"
name: Armoured vest
type: armor
img: systems/sep-d100/assets/arms/armor.svg
system:
  points: 24
  description: <p>Worn under a coat.</p>
