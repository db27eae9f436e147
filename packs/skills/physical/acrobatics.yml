_id: nOpgFEepPhNM6z6T
_key: "!items!nOpgFEepPhNM6z6T"
name: Acrobatics
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: acrobatics
  category: physical
  attribute: pp
  description: <p>Leaps, tumbles and feats on a rope or ledge. It builds agility and toughness.</p>
  editions:
    "2022":
      milestones:
        - { at: 0, gives: skill, detail: climbing, amount: "10" }
        - { at: 0, gives: skill, detail: prowl, amount: "5" }
        - { at: 20, gives: roll, amount: "1" }
        - { at: 40, gives: pp, amount: "1" }
        - { at: 60, gives: pe, amount: "1" }
        - { at: 80, gives: ps, amount: "1" }
        - { at: 100, gives: sdc, amount: 1d4 }
        - { at: 120, gives: roll, amount: "1" }
        - { at: 140, gives: pp, amount: "1" }
        - { at: 160, gives: pe, amount: "1" }
        - { at: 180, gives: ps, amount: "1" }
        - { at: 194, gives: sdc, amount: 1d4 }
    "2010":
      milestones:
        - { at: 60, gives: pp, amount: 1d2 }
        - { at: 80, gives: pe, amount: 1d2 }
        - { at: 100, gives: ps, amount: 1d2 }
        - { at: 120, gives: sdc, amount: 1d4 }
        - { at: 140, gives: pp, amount: 1d2 }
        - { at: 160, gives: pe, amount: 1d2 }
        - { at: 180, gives: ps, amount: 1d2 }
        - { at: 194, gives: sdc, amount: 1d4 }
