_id: VCmqGcTn3zeIsNfj
_key: "!items!VCmqGcTn3zeIsNfj"
name: Yoga
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: yoga
  category: physical
  attribute: pp
  description: <p>Postures and breathing that make the body supple and the mind steady.</p>
  secondaryCost: 1
  editions:
    "2022":
      milestones:
        - { at: 0, gives: skill, detail: meditation, amount: "10" }
        - { at: 20, gives: skill, detail: sense-of-balance, amount: "5" }
        - { at: 40, gives: ma, amount: "1" }
        - { at: 60, gives: pp, amount: "1" }
        - { at: 80, gives: me, amount: "1" }
        - { at: 100, gives: skill, detail: sense-of-balance, amount: "5" }
        - { at: 120, gives: ma, amount: "1" }
        - { at: 140, gives: pp, amount: "1" }
        - { at: 160, gives: me, amount: "1" }
        - { at: 180, gives: ma, amount: "1" }
        - { at: 195, gives: me, amount: "1" }
    "2010":
      milestones:
        - { at: 43, gives: pb, amount: 1d2 }
        - { at: 56, gives: ma, amount: 1d2 }
        - { at: 69, gives: skill, detail: sense-of-balance, amount: 1d6 }
        - { at: 82, gives: skill, detail: meditation, amount: 1d6 }
        - { at: 95, gives: ma, amount: 1d2 }
        - { at: 108, gives: pp, amount: 1d2 }
        - { at: 120, gives: pb, amount: 1d2 }
        - { at: 132, gives: skill, detail: meditation, amount: 1d6 }
        - { at: 144, gives: ma, amount: 1d2 }
        - { at: 155, gives: pb, amount: 1d2 }
        - { at: 166, gives: pp, amount: 1d2 }
        - { at: 176, gives: skill, detail: meditation, amount: 1d6 }
        - { at: 186, gives: ma, amount: 1d2 }
