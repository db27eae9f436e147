_id: WqHwIIZFzg1hXS3C
_key: "!items!WqHwIIZFzg1hXS3C"
name: Computer Engineer
type: skill
img: systems/sep-d100/assets/skills/technical.svg
folder: WuDIqNfvPqLKmdzm
system:
  key: computer-engineer
  category: technical
  attribute: iq
  description: <p>Designing and building computers and the networks between them.</p>
  aliases: [Computer Engineering]
  prerequisites: [computer-operation, computer-programming]
