import { LEVELS, steps } from "./totals.ts";

// Added up from the tables of "über-simple Simple Skills" v1.0, not from the pack. The notation is in totals.ts.

export const TOTALS_2010 = {
  acrobatics: {
    rows: [...steps(60, 180, 20), 194],
    119: "pp=1d2 pe=1d2 ps=1d2",
    120: "pp=1d2 pe=1d2 ps=1d2 sdc=1d4",
    196: "pp=2d2 pe=2d2 ps=2d2 sdc=2d4",
  },
  aerobics: {
    rows: [...steps(60, 140, 20), 180, 194],
    119: "pb=1d2 pe=1d2 spd=1d2",
    120: "pb=2d2 pe=1d2 spd=1d2",
    196: "pb=3d2 pe=2d2 spd=2d2",
  },
  athletics: {
    rows: steps(80, 180, 20),
    139: "spd=1d4 ps=1d2 sdc=1d8",
    140: "spd=1d4 ps=1d2 sdc=1d8 actions=1",
    196: "spd=2d4 ps=1d2 sdc=2d8 actions=1",
  },
  "body-building": {
    rows: [...steps(60, 180, 20), 194],
    119: "ps=2d2 sdc=1d6",
    120: "ps=2d2 sdc=2d6",
    196: "ps=4d2 sdc=4d6",
  },
  gymnastics: {
    rows: steps(60, 180, 20),
    159: "pp=2d2 ps=1d2 pe=1d2 sdc=1d6",
    // Printed as a second "60%".
    160: "pp=2d2 ps=2d2 pe=1d2 sdc=1d6",
    196: "pp=2d2 ps=2d2 pe=2d2 sdc=1d6",
  },
  // The 140% row is printed after 166%.
  meditation: { rows: [...LEVELS, 140], 139: "rest=240", 140: "rest=300", 196: "rest=600" },
  running: {
    rows: steps(60, 195, 15),
    104: "spd=2d2 pe=1d2",
    105: "spd=2d2 pe=1d2 sdc=1d6",
    196: "spd=5d2 pe=2d2+1 sdc=2d6",
  },
  "tai-chi": {
    rows: [0, ...LEVELS.filter((at) => at >= 43)],
    94: "sense-of-balance=5 me=1d2 pp=1d2 taiChiTechniques bodyThrow=1d6",
    95: "sense-of-balance=1d6+5 me=1d2 pp=1d2 taiChiTechniques bodyThrow=1d6",
    196: "sense-of-balance=3d6+5 me=4d2 pp=4d2 taiChiTechniques bodyThrow=1d6",
  },
  "track-and-field": {
    rows: [60, 75, ...steps(105, 195, 15)],
    179: "spd=2d2 pp=2d2 ps=2d2 pe=1d2",
    180: "spd=3d2 pp=2d2 ps=2d2 pe=2d2",
    196: "spd=3d2 pp=3d2 ps=2d2 pe=2d2",
  },
  yoga: {
    rows: LEVELS.filter((at) => at >= 43),
    131: "pb=2d2 ma=2d2 pp=1d2 sense-of-balance=1d6 meditation=1d6",
    132: "pb=2d2 ma=2d2 pp=1d2 sense-of-balance=1d6 meditation=2d6",
    196: "pb=3d2 ma=4d2 pp=2d2 sense-of-balance=1d6 meditation=3d6",
  },
  "mecha-combat": {
    rows: [0, 15, 43, 69, 82, 95, 120, 132, 155, 186],
    131: "actions=5 spinningLeapKick=x2 missileTurn",
    132: "actions=5 spinningLeapKick=x2 missileTurn boosterPunch=x2",
    196: "actions=7 spinningLeapKick=x2 missileTurn boosterPunch=x2",
  },
  "hand-to-hand-none": {
    rows: [0, ...LEVELS],
    119: "actions=3 hp=8d6 sdc=8d6",
    120: "actions=4 hp=9d6 sdc=9d6",
    196: "actions=5 hp=15d6 sdc=15d6",
  },
  "hand-to-hand-basic": {
    rows: [0, ...LEVELS],
    131: "actions=4 hp=9d6 sdc=9d6 pp=1d2 ps=1d2 kick=1d6 critical=19+ bodyThrow=1d6",
    132: "actions=4 hp=10d6 sdc=10d6 pp=1d2+1 ps=1d2 kick=1d6 critical=19+ bodyThrow=1d6",
    196: "actions=6 hp=15d6 sdc=15d6 pp=1d2+1 ps=2d2 kick=1d6 critical=19+ bodyThrow=1d6 fromBehind=x2",
  },
  "hand-to-hand-expert": {
    rows: [0, ...LEVELS],
    119: "actions=3 hp=8d6 sdc=8d6 pp=1d2 ps=1d2 kick=1d6 critical=18+ pairedWeapons bodyThrow=1d6",
    120: "actions=4 hp=9d6 sdc=9d6 pp=2d2 ps=1d2 kick=1d6 critical=18+ pairedWeapons bodyThrow=1d6",
    196: `actions=5 hp=15d6 sdc=15d6 pp=2d2 ps=2d2 kick=1d6 critical=18+ pairedWeapons bodyThrow=1d6
      knockout=18+ fromBehind=x3 deathBlow=20+`,
  },
  "hand-to-hand-martial-arts": {
    rows: [0, ...LEVELS],
    131: "actions=4 hp=9d6 sdc=9d6 pp=1d2 ps=1d2 karateKick=1d6 jumpKick critical=18+ pairedWeapons leapAttack",
    132: `actions=4 hp=10d6 sdc=10d6 pp=1d2 ps=1d2 karateKick=1d6 jumpKick critical=18+ pairedWeapons leapAttack
      bodyThrow=1d6`,
    196: `actions=5 hp=15d6 sdc=15d6 pp=2d2 ps=2d2 karateKick=1d6 jumpKick critical=18+ pairedWeapons leapAttack
      bodyThrow=1d6 knockout=18+ deathBlow=20+`,
  },
  "hand-to-hand-boxing": {
    rows: [0, ...LEVELS, 160],
    68: "actions=3 hp=4d6 sdc=5d6 pp=1d2 ps=1d2 autoKnockout=20+",
    69: "actions=3 hp=5d6 sdc=6d6 pp=1d2 ps=1d2 autoKnockout=19+",
    196: `actions=7 hp=15d6 sdc=16d6 pp=4d2 ps=4d2 spd=1d2 autoKnockout=19+ critical=18+ powerBlock
      knockout=18+ fromBehind=x3 deathBlow=20+`,
  },
  "hand-to-hand-kick-boxing": {
    rows: [0, ...LEVELS, 160],
    68: "actions=3 hp=4d6 sdc=5d6 pp=1d2 ps=1d2 spd=1d2 autoKnockout=20+ karateKick=1d6",
    69: "actions=3 hp=5d6 sdc=6d6 pp=1d2 ps=1d2 spd=1d2 autoKnockout=19+ karateKick=1d6 jumpKick",
    196: `actions=7 hp=15d6 sdc=16d6 pp=5d2 ps=5d2 spd=2d2 autoKnockout=19+ karateKick=1d6 jumpKick critical=18+
      pairedWeapons leapAttack bodyThrow=1d6 knockout=18+ fromBehind=x3 deathBlow=20+`,
  },
  "hand-to-hand-wrestling": {
    rows: [0, ...LEVELS],
    94: "actions=3 hp=6d6 sdc=8d6 pp=1d2 ps=1d2 pe=1d2 pin=20+ crush=1d4 kick=1d6 critical=18+",
    95: "actions=3 hp=7d6 sdc=9d6 pp=1d2 ps=2d2 pe=1d2 pin=18+ crush=1d4 kick=1d6 critical=18+",
    196: `actions=5 hp=15d6 sdc=18d6 pp=2d2 ps=3d2 pe=4d2 pin=18+ crush=1d4 kick=1d6 critical=18+
      bodyThrow=1d6 knockout=18+ fromBehind=x3 deathBlow=20+`,
  },
  "wp-bow": { rows: LEVELS, 107: "range=42", 108: "range=48", 196: "range=90" },
  "wp-knife": { rows: LEVELS, 107: "range=3.5", 108: "range=4", 196: "range=7.5" },
};
