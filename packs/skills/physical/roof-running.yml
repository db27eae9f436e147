_id: Rf7qT2mWc9XbL4nd
_key: "!items!Rf7qT2mWc9XbL4nd"
name: Roof Running
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: roof-running
  category: physical
  attribute: pp
  description: <p>Crossing a town without touching its streets. An invented example of an array.</p>
  levels:
    kind: array
    only: true
    miniSkills:
      - { name: Gap Jump, base: 40, step: 4 }
      - { name: Ledge Walk, base: 50, step: 3 }
      - { name: Soft Landing, base: 35, step: 5 }
