_id: wjUyFtOZDuxQk67N
_key: "!items!wjUyFtOZDuxQk67N"
name: Riot suit
type: armor
img: systems/sep-d100/assets/arms/armor.svg
system:
  points: 55
  description: <p>Plates from helmet to shins.</p>
