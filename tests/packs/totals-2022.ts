import { LEVELS, steps } from "./totals.ts";

// Added up from the tables of "Character Generation: Skills" v3.1, not from the pack. The notation is in totals.ts.

const GUN = {
  rows: [15, 25, 40, 65, ...steps(75, 195, 15)],
  24: "aimed=1",
  // The text's example: +2 aimed and +1 burst.
  25: "aimed=1 strike=1",
  196: "aimed=1 strike=12",
};

const EXPERT_BY_108 = "kick=1d6 critical=18+ pairedWeapons bodyThrow=1d6";
const EXPERT_MOVES = `${EXPERT_BY_108} knockout=18+ fromBehind=x3 deathBlow=20+`;
const MARTIAL_BY_108 = "karateKick=1d8 jumpKick=x2 critical=18+ pairedWeapons leapAttack=x2";

export const TOTALS_2022 = {
  sniper: {
    rows: [20, 50, 80, 115, 150, 185, 194],
    114: "aimed=2 strike=1",
    115: "aimed=2 strike=2",
    196: "aimed=4 strike=3",
  },
  acrobatics: {
    rows: [...steps(0, 180, 20), 194],
    99: "climbing=10 prowl=5 roll=1 pp=1 pe=1 ps=1",
    100: "climbing=10 prowl=5 roll=1 pp=1 pe=1 ps=1 sdc=1d4",
    196: "climbing=10 prowl=5 roll=2 pp=2 pe=2 ps=2 sdc=2d4",
  },
  aerobics: {
    rows: [...steps(20, 140, 20), 180, 194],
    119: "roll=2 pb=1 pe=1 spd=1",
    120: "roll=2 pb=2 pe=1 spd=1",
    196: "roll=2 pb=3 pe=2 spd=2",
  },
  athletics: {
    rows: [...steps(20, 180, 20), 194],
    99: "roll=1 spd=1d4 ps=1 sdc=1d8",
    100: "roll=1 spd=1d4 ps=1 sdc=1d8 parry=1 dodge=1",
    196: "roll=2 spd=2d4 ps=1 sdc=2d8 parry=1 dodge=1 initiative=1 actions=1",
  },
  "body-building": {
    rows: [...steps(20, 180, 20), 194],
    99: "ps=2d2 sdc=2d6",
    100: "ps=2d2+1 sdc=2d6",
    196: "ps=2d2+3 sdc=5d6",
  },
  gymnastics: {
    rows: [...steps(0, 180, 20), 194],
    99: "climbing=5 prowl=10 roll=2 pp=1 ps=1 pe=1",
    100: "climbing=5 prowl=10 roll=2 pp=1 ps=1 pe=1 sdc=1d6",
    196: "climbing=5 prowl=10 roll=4 pp=2 ps=2 pe=2 sdc=1d6",
  },
  meditation: {
    rows: [0, 29, 43, 56, 69, 82, 95, 120, 132, 144, 155, 166, 176, 186, 196],
    29: "rest=60 meditationDie=1d2",
    119: "rest=180 me=2 meditationDie=1d4",
    120: "rest=180 me=2 meditationDie=1d6",
    155: "rest=240 me=3 meditationDie=1d8",
    196: "rest=300 me=5 meditationDie=1d10",
  },
  running: {
    rows: steps(15, 195, 15),
    104: "pe=2 spd=3d4 sdc=1d6",
    105: "pe=2 spd=3d4 sdc=2d6",
    196: "pe=4 spd=6d4 sdc=3d6",
  },
  "tai-chi": {
    rows: steps(15, 195, 15),
    104: "sense-of-balance=10 grapple=2 roll=1 me=1",
    105: "sense-of-balance=10 grapple=2 roll=2 me=1",
    196: "sense-of-balance=15 grapple=3 roll=3 me=4",
  },
  "track-and-field": {
    rows: steps(15, 195, 15),
    164: "throw=2 ps=2 pe=2 spd=2d4 pp=2",
    165: "throw=3 ps=3 pe=2 spd=2d4 pp=2",
    196: "throw=3 ps=3 pe=3 spd=3d4 pp=3",
  },
  yoga: {
    rows: [...steps(0, 180, 20), 195],
    99: "meditation=10 sense-of-balance=5 ma=1 pp=1 me=1",
    100: "meditation=10 sense-of-balance=10 ma=1 pp=1 me=1",
    196: "meditation=10 sense-of-balance=10 ma=3 pp=2 me=3",
  },
  "computer-programming": {
    rows: [0],
    0: "computer-engineer=5 computer-operation=5",
    196: "computer-engineer=5 computer-operation=5",
  },
  "wilderness-survival": { rows: [0], 0: "tracking=5 cook=5", 196: "tracking=5 cook=5" },
  "wp-blunt": {
    rows: [...steps(20, 180, 20), 194],
    139: "strike=3 parry=3",
    140: "strike=3 parry=4",
    196: "strike=5 parry=5",
  },
  "wp-bow": {
    rows: [0, ...LEVELS, 194],
    107: "rateOfFire=5 parry=1 strike=3 range=42",
    108: "rateOfFire=6 parry=1 strike=3 range=48",
    196: "rateOfFire=11 parry=1 strike=6 range=96",
  },
  "wp-knife": {
    rows: [0, ...LEVELS, 50, 90, 195],
    131: "rateOfFire=8 throw=3 strike=2 parry=2",
    132: "rateOfFire=9 throw=3 strike=3 parry=3",
    196: "rateOfFire=12 throw=6 strike=5 parry=5",
  },
  "wp-staff": {
    rows: [...LEVELS, 194],
    107: "strike=2 throw=3 parry=2",
    108: "strike=2 throw=3 parry=3",
    196: "strike=5 throw=5 parry=6",
  },
  "wp-sword": {
    rows: [30, 60, 85, 110, 130, 155, 165, 175, 182, 190],
    129: "strike=2 parry=2",
    130: "strike=3 parry=2",
    196: "strike=5 parry=5",
  },
  "wp-pistol": GUN,
  "wp-rifle": GUN,
  "wp-heavy": GUN,
  "hand-to-hand-none": {
    rows: [0, ...LEVELS],
    107: "actions=3 hp=7d6 sdc=7d6",
    108: "actions=4 hp=8d6 sdc=8d6",
    196: "actions=5 hp=15d6 sdc=15d6",
  },
  "hand-to-hand-basic": {
    rows: [0, ...LEVELS],
    42: "actions=2 hp=2d6 sdc=2d6 pull=1 roll=1 parry=2 dodge=2",
    43: "actions=2 hp=3d6 sdc=3d6 pull=1 roll=1 parry=2 dodge=2 kick=1d6",
    108: "actions=3 hp=8d6 sdc=8d6 pull=1 roll=1 parry=2 dodge=2 strike=1 damage=2 kick=1d6 critical=19+ bodyThrow=1d6",
    196: `actions=5 hp=15d6 sdc=15d6 pull=2 roll=2 parry=3 dodge=3 strike=2 damage=4
      kick=1d6 critical=19+ bodyThrow=1d6 fromBehind=x2`,
  },
  "hand-to-hand-expert": {
    rows: [0, ...LEVELS],
    119: `actions=3 hp=8d6 sdc=8d6 pull=2 roll=2 parry=3 dodge=3 strike=2 ${EXPERT_BY_108}`,
    120: `actions=4 hp=9d6 sdc=9d6 pull=3 roll=3 parry=3 dodge=3 strike=2 ${EXPERT_BY_108}`,
    196: `actions=5 hp=15d6 sdc=15d6 pull=3 roll=3 parry=4 dodge=4 strike=2 damage=3 ${EXPERT_MOVES}`,
  },
  "hand-to-hand-martial-arts": {
    rows: [0, ...LEVELS],
    119: `actions=3 hp=8d6 sdc=8d6 pull=3 roll=3 parry=3 dodge=3 strike=2 ${MARTIAL_BY_108}`,
    120: `actions=4 hp=9d6 sdc=9d6 pull=5 roll=5 parry=3 dodge=3 strike=2 ${MARTIAL_BY_108}`,
    196: `actions=5 hp=15d6 sdc=15d6 pull=5 roll=5 parry=5 dodge=5 strike=2 damage=4
      ${MARTIAL_BY_108} bodyThrow=1d6 knockout=18+ deathBlow=20+`,
  },
  "hand-to-hand-boxing": {
    rows: [0, ...LEVELS, 20, 40, 60, 80, 100, 140, 160, 180, 194],
    119: `actions=4 hp=8d6 sdc=9d6 ps=1d2 pull=4 roll=4 parry=4 dodge=4 strike=2 initiative=1 ${EXPERT_BY_108}`,
    120: `actions=5 hp=9d6 sdc=10d6 ps=2d2 pull=4 roll=4 parry=4 dodge=4 strike=2 initiative=1 ${EXPERT_BY_108}`,
    196: `actions=7 hp=15d6 sdc=17d6 ps=3d2 pull=6 roll=6 parry=6 dodge=6 strike=2 initiative=2 damage=3
      ${EXPERT_MOVES}`,
  },
  "hand-to-hand-wrestling": {
    rows: [0, ...LEVELS, 34, 45, 61, 75, 90, 105, 140, 170, 183, 194],
    15: "actions=2 hp=1d6 sdc=1d6 pull=2 roll=2 pin=20+",
    74: "actions=3 hp=5d6 sdc=6d6 pe=1 pull=2 roll=3 parry=3 dodge=3 strike=2 pin=19+ crush=1d4 tackle=1d4 kick=1d6",
    75: `actions=3 hp=5d6 sdc=7d6 pe=1 ps=1 pull=2 roll=3 parry=3 dodge=3 strike=2
      pin=18+ crush=1d4 tackle=1d4 kick=1d6`,
    196: `actions=5 hp=15d6 sdc=19d6 pe=3 ps=3 pull=4 roll=5 parry=4 dodge=4 strike=2 damage=3
      pin=18+ crush=1d4 tackle=1d4 ${EXPERT_MOVES}`,
  },
  "mecha-combat": {
    rows: [0, ...LEVELS, 194],
    119: "actions=5 pull=3 roll=3 strike=3 parry=4 dodge=3 boosterPunch spinningLeapKick=x2 missileTurn",
    120: "actions=5 pull=3 roll=3 strike=3 parry=4 dodge=3 boosterPunch=x2 spinningLeapKick=x2 missileTurn",
    196: `actions=8 pull=3 roll=3 strike=6 parry=7 dodge=6 initiative=3
      boosterPunch=x2 spinningLeapKick=x2 missileTurn`,
  },
};
