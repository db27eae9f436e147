_id: oM7aEtKLfVinsn6q
_key: "!items!oM7aEtKLfVinsn6q"
name: Research
type: skill
img: systems/sep-d100/assets/skills/technical.svg
folder: WuDIqNfvPqLKmdzm
system:
  key: research
  category: technical
  attribute: iq
  description: <p>Digging a fact out of libraries, archives and databases.</p>
  secondaryCost: 1
