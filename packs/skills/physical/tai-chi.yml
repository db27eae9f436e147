_id: Vr4u3fMfUQH5eXSm
_key: "!items!Vr4u3fMfUQH5eXSm"
name: Tai Chi
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: tai-chi
  category: physical
  attribute: me
  description: <p>Slow, exact forms that train balance, composure and the use of an opponent's momentum.</p>
  secondaryCost: 1
  editions:
    "2022":
      milestones:
        - { at: 15, gives: skill, detail: sense-of-balance, amount: "5" }
        - { at: 30, gives: grapple, amount: "1" }
        - { at: 45, gives: roll, amount: "1" }
        - { at: 60, gives: me, amount: "1" }
        - { at: 75, gives: skill, detail: sense-of-balance, amount: "5" }
        - { at: 90, gives: grapple, amount: "1" }
        - { at: 105, gives: roll, amount: "1" }
        - { at: 120, gives: me, amount: "1" }
        - { at: 135, gives: skill, detail: sense-of-balance, amount: "5" }
        - { at: 150, gives: grapple, amount: "1" }
        - { at: 165, gives: roll, amount: "1" }
        - { at: 180, gives: me, amount: "1" }
        - { at: 195, gives: me, amount: "1" }
    "2010":
      milestones:
        - { at: 0, gives: move, detail: taiChiTechniques }
        - { at: 43, gives: skill, detail: sense-of-balance, amount: "5" }
        - { at: 56, gives: me, amount: 1d2 }
        - { at: 69, gives: pp, amount: 1d2 }
        - { at: 82, gives: move, detail: bodyThrow, amount: 1d6 }
        - { at: 95, gives: skill, detail: sense-of-balance, amount: 1d6 }
        - { at: 108, gives: me, amount: 1d2 }
        - { at: 120, gives: pp, amount: 1d2 }
        - { at: 132, gives: skill, detail: sense-of-balance, amount: 1d6 }
        - { at: 144, gives: me, amount: 1d2 }
        - { at: 155, gives: pp, amount: 1d2 }
        - { at: 166, gives: skill, detail: sense-of-balance, amount: 1d6 }
        - { at: 176, gives: me, amount: 1d2 }
        - { at: 186, gives: pp, amount: 1d2 }
