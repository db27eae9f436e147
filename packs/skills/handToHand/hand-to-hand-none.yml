_id: x8Ag5mc5RC2ea4dm
_key: "!items!x8Ag5mc5RC2ea4dm"
name: "Hand to Hand: None"
type: skill
img: systems/sep-d100/assets/skills/handToHand.svg
folder: KiGI2iDKgQyOiUld
system:
  key: hand-to-hand-none
  category: handToHand
  attribute: pp
  role: style
  description: >-
    <p>Stands in for a style when a character has no fighting training. It gives only actions, HP and SDC, is never
    rolled, and grows by GM award.</p>
  aliases: [HtH None, H2H None]
  editions:
    "2022":
      milestones:
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: hp, amount: 1d6 }
        - { at: 15, gives: sdc, amount: 1d6 }
        - { at: 29, gives: hp, amount: 1d6 }
        - { at: 29, gives: sdc, amount: 1d6 }
        - { at: 43, gives: hp, amount: 1d6 }
        - { at: 43, gives: sdc, amount: 1d6 }
        - { at: 56, gives: hp, amount: 1d6 }
        - { at: 56, gives: sdc, amount: 1d6 }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 69, gives: hp, amount: 1d6 }
        - { at: 69, gives: sdc, amount: 1d6 }
        - { at: 82, gives: hp, amount: 1d6 }
        - { at: 82, gives: sdc, amount: 1d6 }
        - { at: 95, gives: hp, amount: 1d6 }
        - { at: 95, gives: sdc, amount: 1d6 }
        - { at: 108, gives: hp, amount: 1d6 }
        - { at: 108, gives: sdc, amount: 1d6 }
        - { at: 108, gives: actions, amount: "1" }
        - { at: 120, gives: hp, amount: 1d6 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 132, gives: hp, amount: 1d6 }
        - { at: 132, gives: sdc, amount: 1d6 }
        - { at: 144, gives: hp, amount: 1d6 }
        - { at: 144, gives: sdc, amount: 1d6 }
        - { at: 155, gives: hp, amount: 1d6 }
        - { at: 155, gives: sdc, amount: 1d6 }
        - { at: 155, gives: actions, amount: "1" }
        - { at: 166, gives: hp, amount: 1d6 }
        - { at: 166, gives: sdc, amount: 1d6 }
        - { at: 176, gives: hp, amount: 1d6 }
        - { at: 176, gives: sdc, amount: 1d6 }
        - { at: 186, gives: hp, amount: 1d6 }
        - { at: 186, gives: sdc, amount: 1d6 }
    "2010":
      milestones:
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: hp, amount: 1d6 }
        - { at: 15, gives: sdc, amount: 1d6 }
        - { at: 29, gives: hp, amount: 1d6 }
        - { at: 29, gives: sdc, amount: 1d6 }
        - { at: 43, gives: hp, amount: 1d6 }
        - { at: 43, gives: sdc, amount: 1d6 }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 56, gives: hp, amount: 1d6 }
        - { at: 56, gives: sdc, amount: 1d6 }
        - { at: 69, gives: hp, amount: 1d6 }
        - { at: 69, gives: sdc, amount: 1d6 }
        - { at: 82, gives: hp, amount: 1d6 }
        - { at: 82, gives: sdc, amount: 1d6 }
        - { at: 95, gives: hp, amount: 1d6 }
        - { at: 95, gives: sdc, amount: 1d6 }
        - { at: 108, gives: hp, amount: 1d6 }
        - { at: 108, gives: sdc, amount: 1d6 }
        - { at: 120, gives: actions, amount: "1" }
        - { at: 120, gives: hp, amount: 1d6 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 132, gives: hp, amount: 1d6 }
        - { at: 132, gives: sdc, amount: 1d6 }
        - { at: 144, gives: hp, amount: 1d6 }
        - { at: 144, gives: sdc, amount: 1d6 }
        - { at: 155, gives: actions, amount: "1" }
        - { at: 155, gives: hp, amount: 1d6 }
        - { at: 155, gives: sdc, amount: 1d6 }
        - { at: 166, gives: hp, amount: 1d6 }
        - { at: 166, gives: sdc, amount: 1d6 }
        - { at: 176, gives: hp, amount: 1d6 }
        - { at: 176, gives: sdc, amount: 1d6 }
        - { at: 186, gives: hp, amount: 1d6 }
        - { at: 186, gives: sdc, amount: 1d6 }
