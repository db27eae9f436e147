_id: GYh30T1elpYVHDhS
_key: "!items!GYh30T1elpYVHDhS"
name: Track and Field
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: track-and-field
  category: physical
  attribute: pe
  description: <p>Sprinting, jumping and throwing as a competitor does.</p>
  secondaryCost: 1
  levels: { kind: abilityBonus }
  editions:
    "2022":
      milestones:
        - { at: 15, gives: throw, amount: "1" }
        - { at: 30, gives: ps, amount: "1" }
        - { at: 45, gives: pe, amount: "1" }
        - { at: 60, gives: spd, amount: 1d4 }
        - { at: 75, gives: pp, amount: "1" }
        - { at: 90, gives: throw, amount: "1" }
        - { at: 105, gives: ps, amount: "1" }
        - { at: 120, gives: pe, amount: "1" }
        - { at: 135, gives: spd, amount: 1d4 }
        - { at: 150, gives: pp, amount: "1" }
        - { at: 165, gives: throw, amount: "1" }
        - { at: 165, gives: ps, amount: "1" }
        - { at: 180, gives: pe, amount: "1" }
        - { at: 180, gives: spd, amount: 1d4 }
        - { at: 195, gives: pp, amount: "1" }
    "2010":
      milestones:
        - { at: 60, gives: spd, amount: 1d2 }
        - { at: 75, gives: pp, amount: 1d2 }
        - { at: 105, gives: ps, amount: 1d2 }
        - { at: 120, gives: pe, amount: 1d2 }
        - { at: 135, gives: spd, amount: 1d2 }
        - { at: 150, gives: pp, amount: 1d2 }
        - { at: 165, gives: ps, amount: 1d2 }
        - { at: 180, gives: pe, amount: 1d2 }
        - { at: 180, gives: spd, amount: 1d2 }
        - { at: 195, gives: pp, amount: 1d2 }
