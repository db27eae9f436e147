_id: PeW3uXft4sRW8CUw
_key: "!items!PeW3uXft4sRW8CUw"
name: "Hand to Hand: Kick Boxing"
type: skill
img: systems/sep-d100/assets/skills/handToHand.svg
folder: KiGI2iDKgQyOiUld
system:
  key: hand-to-hand-kick-boxing
  category: handToHand
  attribute: pp
  role: style
  description: <p>A boxer's knockouts joined to a martial artist's kicks. Only the 2010 edition has it.</p>
  aliases: [Kick Boxing, HtH Kick Boxing, H2H Kick Boxing]
  prerequisites: [hand-to-hand-martial-arts]
  levels: { kind: advanced }
  editions:
    "2022":
      listed: false
    "2010":
      milestones:
        - { at: 0, gives: actions, amount: "2" }
        - { at: 15, gives: move, detail: autoKnockout, amount: 20+ }
        - { at: 15, gives: pp, amount: 1d2 }
        - { at: 15, gives: hp, amount: 1d6 }
        - { at: 15, gives: sdc, amount: 1d6 }
        - { at: 29, gives: ps, amount: 1d2 }
        - { at: 29, gives: hp, amount: 1d6 }
        - { at: 29, gives: sdc, amount: 1d6 }
        - { at: 43, gives: move, detail: karateKick, amount: 1d6 }
        - { at: 43, gives: spd, amount: 1d2 }
        - { at: 43, gives: hp, amount: 1d6 }
        - { at: 43, gives: sdc, amount: 2d6 }
        - { at: 56, gives: actions, amount: "1" }
        - { at: 56, gives: hp, amount: 1d6 }
        - { at: 56, gives: sdc, amount: 1d6 }
        - { at: 69, gives: move, detail: autoKnockout, amount: 19+ }
        - { at: 69, gives: move, detail: jumpKick }
        - { at: 69, gives: hp, amount: 1d6 }
        - { at: 69, gives: sdc, amount: 1d6 }
        - { at: 82, gives: actions, amount: "1" }
        - { at: 82, gives: move, detail: critical, amount: 18+ }
        - { at: 82, gives: hp, amount: 1d6 }
        - { at: 82, gives: sdc, amount: 1d6 }
        - { at: 95, gives: move, detail: pairedWeapons }
        - { at: 95, gives: ps, amount: 1d2 }
        - { at: 95, gives: hp, amount: 1d6 }
        - { at: 95, gives: sdc, amount: 1d6 }
        - { at: 108, gives: move, detail: leapAttack }
        - { at: 108, gives: pp, amount: 1d2 }
        - { at: 108, gives: hp, amount: 1d6 }
        - { at: 108, gives: sdc, amount: 1d6 }
        - { at: 120, gives: actions, amount: "1" }
        - { at: 120, gives: pp, amount: 1d2 }
        - { at: 120, gives: hp, amount: 1d6 }
        - { at: 120, gives: sdc, amount: 1d6 }
        - { at: 132, gives: ps, amount: 1d2 }
        - { at: 132, gives: move, detail: bodyThrow, amount: 1d6 }
        - { at: 132, gives: hp, amount: 1d6 }
        - { at: 132, gives: sdc, amount: 1d6 }
        - { at: 144, gives: move, detail: knockout, amount: 18+ }
        - { at: 144, gives: pp, amount: 1d2 }
        - { at: 144, gives: hp, amount: 1d6 }
        - { at: 144, gives: sdc, amount: 1d6 }
        - { at: 155, gives: ps, amount: 1d2 }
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
