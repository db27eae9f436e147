import { CheckData, GrowthData } from "./cards.ts";
import { CharacterData, NpcData } from "./character.ts";
import { CreationData } from "./creation-card.ts";
import { ArmorData, WeaponData } from "./fight/arms.ts";
import { DefenceData, StrikeData } from "./fight/cards.ts";
import { MechaData } from "./fight/mecha.ts";
import { GearData } from "./gear.ts";
import { ProgramData } from "./program.ts";
import { RequestData } from "./request.ts";
import { SkillData } from "./skill.ts";

export const DATA_MODELS = {
  Actor: { character: CharacterData, npc: NpcData, mecha: MechaData },
  Item: { skill: SkillData, program: ProgramData, gear: GearData, weapon: WeaponData, armor: ArmorData },
  ChatMessage: {
    check: CheckData,
    growth: GrowthData,
    request: RequestData,
    creation: CreationData,
    strike: StrikeData,
    defence: DefenceData,
  },
};
