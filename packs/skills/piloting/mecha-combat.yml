_id: aaCpwwlyiGmzwEjR
_key: "!items!aaCpwwlyiGmzwEjR"
name: Mecha Combat
type: skill
img: systems/sep-d100/assets/skills/piloting.svg
folder: LbxnJxezIs7p3d4x
system:
  key: mecha-combat
  category: piloting
  attribute: pp
  role: mechaCombat
  description: >-
    <p>Fighting in one model of mecha and its variants. The table is read at the mean of this skill and Pilot Mecha,
    which shares its SEP.</p>
  aliases: [Pilot Mecha Combat]
  specialtyPrompt: Machine
  editions:
    "2022":
      milestones:
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: actions, amount: "1" }
        - { at: 15, gives: pull, amount: "3" }
        - { at: 15, gives: roll, amount: "3" }
        - { at: 29, gives: strike, amount: "2" }
        - { at: 29, gives: parry, amount: "3" }
        - { at: 29, gives: dodge, amount: "2" }
        - { at: 43, gives: move, detail: boosterPunch }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 69, gives: move, detail: spinningLeapKick, amount: x2 }
        - { at: 82, gives: move, detail: missileTurn }
        - { at: 95, gives: strike, amount: "1" }
        - { at: 95, gives: parry, amount: "1" }
        - { at: 95, gives: dodge, amount: "1" }
        - { at: 108, gives: actions, amount: "1" }
        - { at: 120, gives: move, detail: boosterPunch, amount: x2 }
        - { at: 132, gives: initiative, amount: "1" }
        - { at: 144, gives: strike, amount: "1" }
        - { at: 144, gives: parry, amount: "1" }
        - { at: 144, gives: dodge, amount: "1" }
        - { at: 155, gives: actions, amount: "1" }
        - { at: 166, gives: initiative, amount: "1" }
        - { at: 176, gives: strike, amount: "1" }
        - { at: 176, gives: parry, amount: "1" }
        - { at: 176, gives: dodge, amount: "1" }
        - { at: 186, gives: actions, amount: "1" }
        - { at: 194, gives: actions, amount: "1" }
        - { at: 194, gives: initiative, amount: "1" }
        - { at: 194, gives: strike, amount: "1" }
        - { at: 194, gives: parry, amount: "1" }
        - { at: 194, gives: dodge, amount: "1" }
    "2010":
      milestones:
        - { at: 0, gives: actions, amount: "1" }
        - { at: 15, gives: actions, amount: "1" }
        - { at: 43, gives: actions, amount: "1" }
        - { at: 69, gives: move, detail: spinningLeapKick, amount: x2 }
        - { at: 82, gives: actions, amount: "1" }
        - { at: 95, gives: move, detail: missileTurn }
        - { at: 120, gives: actions, amount: "1" }
        - { at: 132, gives: move, detail: boosterPunch, amount: x2 }
        - { at: 155, gives: actions, amount: "1" }
        - { at: 186, gives: actions, amount: "1" }
