_id: sqQaSBbjnvDQNKpG
_key: "!items!sqQaSBbjnvDQNKpG"
name: "Hand to Hand: Boxing"
type: skill
img: systems/sep-d100/assets/skills/handToHand.svg
folder: KiGI2iDKgQyOiUld
system:
  key: hand-to-hand-boxing
  category: handToHand
  attribute: pp
  role: style
  description: <p>Ring training that adds quick hands and heavy punches to an expert's technique.</p>
  aliases: [Boxing, HtH Boxing, H2H Boxing]
  prerequisites: [hand-to-hand-expert]
  levels: { kind: advanced }
  editions:
    "2022":
      milestones:
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: hp, amount: 1d6 }
        - { at: 15, gives: sdc, amount: 1d6 }
        - { at: 15, gives: pull, amount: "2" }
        - { at: 15, gives: roll, amount: "2" }
        - { at: 20, gives: ps, amount: 1d2 }
        - { at: 29, gives: hp, amount: 1d6 }
        - { at: 29, gives: sdc, amount: 1d6 }
        - { at: 29, gives: parry, amount: "3" }
        - { at: 29, gives: dodge, amount: "3" }
        - { at: 40, gives: sdc, amount: 1d6 }
        - { at: 40, gives: pull, amount: "1" }
        - { at: 40, gives: roll, amount: "1" }
        - { at: 43, gives: hp, amount: 1d6 }
        - { at: 43, gives: sdc, amount: 1d6 }
        - { at: 43, gives: strike, amount: "2" }
        - { at: 56, gives: hp, amount: 1d6 }
        - { at: 56, gives: sdc, amount: 1d6 }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 60, gives: parry, amount: "1" }
        - { at: 60, gives: dodge, amount: "1" }
        - { at: 69, gives: hp, amount: 1d6 }
        - { at: 69, gives: sdc, amount: 1d6 }
        - { at: 69, gives: move, detail: kick, amount: 1d6 }
        - { at: 80, gives: actions, amount: "1" }
        - { at: 82, gives: hp, amount: 1d6 }
        - { at: 82, gives: sdc, amount: 1d6 }
        - { at: 82, gives: move, detail: critical, amount: 18+ }
        - { at: 95, gives: hp, amount: 1d6 }
        - { at: 95, gives: sdc, amount: 1d6 }
        - { at: 95, gives: move, detail: pairedWeapons }
        - { at: 100, gives: initiative, amount: "1" }
        - { at: 100, gives: pull, amount: "1" }
        - { at: 100, gives: roll, amount: "1" }
        - { at: 108, gives: hp, amount: 1d6 }
        - { at: 108, gives: sdc, amount: 1d6 }
        - { at: 108, gives: move, detail: bodyThrow, amount: 1d6 }
        - { at: 120, gives: hp, amount: 1d6 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 120, gives: ps, amount: 1d2 }
        - { at: 120, gives: actions, amount: "1" }
        - { at: 132, gives: hp, amount: 1d6 }
        - { at: 132, gives: sdc, amount: 1d6 }
        - { at: 132, gives: damage, amount: "3" }
        - { at: 140, gives: sdc, amount: 1d6 }
        - { at: 140, gives: pull, amount: "1" }
        - { at: 140, gives: roll, amount: "1" }
        - { at: 144, gives: hp, amount: 1d6 }
        - { at: 144, gives: sdc, amount: 1d6 }
        - { at: 144, gives: move, detail: knockout, amount: 18+ }
        - { at: 155, gives: hp, amount: 1d6 }
        - { at: 155, gives: sdc, amount: 1d6 }
        - { at: 155, gives: parry, amount: "1" }
        - { at: 155, gives: dodge, amount: "1" }
        - { at: 160, gives: actions, amount: "1" }
        - { at: 160, gives: parry, amount: "1" }
        - { at: 160, gives: dodge, amount: "1" }
        - { at: 166, gives: hp, amount: 1d6 }
        - { at: 166, gives: sdc, amount: 1d6 }
        - { at: 166, gives: move, detail: fromBehind, amount: x3 }
        - { at: 176, gives: hp, amount: 1d6 }
        - { at: 176, gives: sdc, amount: 1d6 }
        - { at: 176, gives: actions, amount: "1" }
        - { at: 180, gives: initiative, amount: "1" }
        - { at: 180, gives: pull, amount: "1" }
        - { at: 180, gives: roll, amount: "1" }
        - { at: 186, gives: hp, amount: 1d6 }
        - { at: 186, gives: sdc, amount: 1d6 }
        - { at: 186, gives: move, detail: deathBlow, amount: 20+ }
        - { at: 194, gives: ps, amount: 1d2 }
    "2010":
      milestones:
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: move, detail: autoKnockout, amount: 20+ }
        - { at: 15, gives: hp, amount: 1d6 }
        - { at: 15, gives: sdc, amount: 1d6 }
        - { at: 29, gives: pp, amount: 1d2 }
        - { at: 29, gives: hp, amount: 1d6 }
        - { at: 29, gives: sdc, amount: 1d6 }
        - { at: 43, gives: ps, amount: 1d2 }
        - { at: 43, gives: hp, amount: 1d6 }
        - { at: 43, gives: sdc, amount: 2d6 }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 56, gives: hp, amount: 1d6 }
        - { at: 56, gives: sdc, amount: 1d6 }
        - { at: 69, gives: move, detail: autoKnockout, amount: 19+ }
        - { at: 69, gives: hp, amount: 1d6 }
        - { at: 69, gives: sdc, amount: 1d6 }
        - { at: 82, gives: actions, amount: "1" }
        - { at: 82, gives: move, detail: critical, amount: 18+ }
        - { at: 82, gives: hp, amount: 1d6 }
        - { at: 82, gives: sdc, amount: 1d6 }
        - { at: 95, gives: ps, amount: 1d2 }
        - { at: 95, gives: hp, amount: 1d6 }
        - { at: 95, gives: sdc, amount: 1d6 }
        - { at: 108, gives: move, detail: powerBlock }
        - { at: 108, gives: pp, amount: 1d2 }
        - { at: 108, gives: hp, amount: 1d6 }
        - { at: 108, gives: sdc, amount: 1d6 }
        - { at: 120, gives: actions, amount: "1" }
        - { at: 120, gives: pp, amount: 1d2 }
        - { at: 120, gives: hp, amount: 1d6 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 132, gives: ps, amount: 1d2 }
        - { at: 132, gives: hp, amount: 1d6 }
        - { at: 132, gives: sdc, amount: 1d6 }
        - { at: 144, gives: move, detail: knockout, amount: 18+ }
        - { at: 144, gives: hp, amount: 1d6 }
        - { at: 144, gives: sdc, amount: 1d6 }
        - { at: 155, gives: hp, amount: 1d6 }
        - { at: 155, gives: sdc, amount: 1d6 }
        - { at: 160, gives: actions, amount: "1" }
        - { at: 160, gives: pp, amount: 1d2 }
        - { at: 166, gives: move, detail: fromBehind, amount: x3 }
        - { at: 166, gives: hp, amount: 1d6 }
        - { at: 166, gives: sdc, amount: 1d6 }
        - { at: 176, gives: actions, amount: "1" }
        - { at: 176, gives: spd, amount: 1d2 }
        - { at: 176, gives: hp, amount: 1d6 }
        - { at: 176, gives: sdc, amount: 1d6 }
        - { at: 186, gives: ps, amount: 1d2 }
        - { at: 186, gives: move, detail: deathBlow, amount: 20+ }
        - { at: 186, gives: hp, amount: 1d6 }
        - { at: 186, gives: sdc, amount: 1d6 }
