_id: lDIkzwvwPqB4TnU0
_key: "!items!lDIkzwvwPqB4TnU0"
name: Gymnastics
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: gymnastics
  category: physical
  attribute: pp
  description: <p>Vaults, swings and controlled landings. It builds agility and strength.</p>
  editions:
    "2022":
      milestones:
        - { at: 0, gives: skill, detail: climbing, amount: "5" }
        - { at: 0, gives: skill, detail: prowl, amount: "10" }
        - { at: 20, gives: roll, amount: "2" }
        - { at: 40, gives: pp, amount: "1" }
        - { at: 60, gives: ps, amount: "1" }
        - { at: 80, gives: pe, amount: "1" }
        - { at: 100, gives: sdc, amount: 1d6 }
        - { at: 120, gives: roll, amount: "1" }
        - { at: 140, gives: pp, amount: "1" }
        - { at: 160, gives: ps, amount: "1" }
        - { at: 180, gives: pe, amount: "1" }
        - { at: 194, gives: roll, amount: "1" }
    "2010":
      milestones:
        - { at: 60, gives: pp, amount: 1d2 }
        - { at: 80, gives: ps, amount: 1d2 }
        - { at: 100, gives: pe, amount: 1d2 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 140, gives: pp, amount: 1d2 }
        - { at: 160, gives: ps, amount: 1d2 }
        - { at: 180, gives: pe, amount: 1d2 }
