_id: nebHD5tUqYwRp9OA
_key: "!items!nebHD5tUqYwRp9OA"
name: Meditation
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: meditation
  category: physical
  attribute: me
  role: meditation
  description: >-
    <p>Stilling the mind. A success gives a spell of full rest or, where the table gives a die, adds that die to the
    next skill roll.</p>
  secondaryCost: 1
  editions:
    "2022":
      milestones:
        - { at: 0, gives: rest, amount: "60" }
        - { at: 29, gives: meditationDie, amount: 1d2 }
        - { at: 43, gives: me, amount: "1" }
        - { at: 56, gives: rest, amount: "60" }
        - { at: 69, gives: meditationDie, amount: 1d4 }
        - { at: 82, gives: me, amount: "1" }
        - { at: 95, gives: rest, amount: "60" }
        - { at: 120, gives: meditationDie, amount: 1d6 }
        - { at: 132, gives: me, amount: "1" }
        - { at: 144, gives: rest, amount: "60" }
        - { at: 155, gives: meditationDie, amount: 1d8 }
        - { at: 166, gives: me, amount: "1" }
        - { at: 176, gives: rest, amount: "60" }
        - { at: 186, gives: meditationDie, amount: 1d10 }
        - { at: 196, gives: me, amount: "1" }
    "2010":
      milestones:
        - { at: 15, gives: rest, amount: "15" }
        - { at: 29, gives: rest, amount: "15" }
        - { at: 43, gives: rest, amount: "15" }
        - { at: 56, gives: rest, amount: "15" }
        - { at: 69, gives: rest, amount: "15" }
        - { at: 82, gives: rest, amount: "15" }
        - { at: 95, gives: rest, amount: "15" }
        - { at: 108, gives: rest, amount: "15" }
        - { at: 120, gives: rest, amount: "60" }
        - { at: 132, gives: rest, amount: "60" }
        - { at: 140, gives: rest, amount: "60" }
        - { at: 144, gives: rest, amount: "60" }
        - { at: 155, gives: rest, amount: "60" }
        - { at: 166, gives: rest, amount: "60" }
        - { at: 176, gives: rest, amount: "60" }
        - { at: 186, gives: rest, amount: "60" }
