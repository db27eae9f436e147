_id: Tg5uN0rJd2YcM7vo
_key: "!items!Tg5uN0rJd2YcM7vo"
name: Tidewater Form
type: skill
img: systems/sep-d100/assets/skills/handToHand.svg
folder: KiGI2iDKgQyOiUld
system:
  key: tidewater-form
  category: handToHand
  attribute: pp
  role: style
  description: <p>A yielding way of fighting, practised on wet decks. An invented example of a martial art form.</p>
  levels:
    kind: form
    only: true
    miniSkills:
      - { name: Read the Stance, base: 30, step: 5 }
      - { name: Slow Breath, base: 45, step: 4 }
  editions:
    "2022":
      milestones: &table
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: hp, amount: 1d6 }
        - { at: 15, gives: sdc, amount: 1d6 }
        - { at: 15, gives: dodge, amount: "2" }
        - { at: 15, gives: roll, amount: "2" }
        - { at: 29, gives: hp, amount: 1d6 }
        - { at: 29, gives: sdc, amount: 1d6 }
        - { at: 29, gives: parry, amount: "2" }
        - { at: 43, gives: hp, amount: 1d6 }
        - { at: 43, gives: sdc, amount: 1d6 }
        - { at: 43, gives: move, detail: bodyThrow, amount: 1d6 }
        - { at: 56, gives: hp, amount: 1d6 }
        - { at: 56, gives: sdc, amount: 1d6 }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 69, gives: hp, amount: 1d6 }
        - { at: 69, gives: sdc, amount: 1d6 }
        - { at: 69, gives: strike, amount: "1" }
        - { at: 82, gives: hp, amount: 1d6 }
        - { at: 82, gives: sdc, amount: 1d6 }
        - { at: 82, gives: pp, amount: "1" }
        - { at: 95, gives: hp, amount: 1d6 }
        - { at: 95, gives: sdc, amount: 1d6 }
        - { at: 95, gives: move, detail: critical, amount: 19+ }
        - { at: 108, gives: hp, amount: 1d6 }
        - { at: 108, gives: sdc, amount: 1d6 }
        - { at: 108, gives: dodge, amount: "1" }
        - { at: 120, gives: hp, amount: 1d6 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 120, gives: actions, amount: "1" }
        - { at: 132, gives: hp, amount: 1d6 }
        - { at: 132, gives: sdc, amount: 1d6 }
        - { at: 132, gives: move, detail: pin, amount: 19+ }
        - { at: 144, gives: hp, amount: 1d6 }
        - { at: 144, gives: sdc, amount: 1d6 }
        - { at: 144, gives: parry, amount: "1" }
        - { at: 155, gives: hp, amount: 1d6 }
        - { at: 155, gives: sdc, amount: 1d6 }
        - { at: 155, gives: damage, amount: "2" }
        - { at: 166, gives: hp, amount: 1d6 }
        - { at: 166, gives: sdc, amount: 1d6 }
        - { at: 166, gives: actions, amount: "1" }
        - { at: 176, gives: hp, amount: 1d6 }
        - { at: 176, gives: sdc, amount: 1d6 }
        - { at: 176, gives: strike, amount: "1" }
        - { at: 186, gives: hp, amount: 1d6 }
        - { at: 186, gives: sdc, amount: 1d6 }
        - { at: 186, gives: move, detail: critical, amount: 18+ }
    "2010":
      milestones: *table
