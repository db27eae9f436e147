import { CheckData, GrowthData } from "./cards.ts";
import { CharacterData, NpcData } from "./character.ts";
import { ArmorData, WeaponData } from "./fight/arms.ts";
import { DefenceData, StrikeData } from "./fight/cards.ts";
import { MechaData } from "./fight/mecha.ts";
import { GearData } from "./gear.ts";
import { RequestData } from "./request.ts";
import { SkillData } from "./skill.ts";

export const DATA_MODELS = {
  Actor: { character: CharacterData, npc: NpcData, mecha: MechaData },
  Item: { skill: SkillData, gear: GearData, weapon: WeaponData, armor: ArmorData },
  ChatMessage: { check: CheckData, growth: GrowthData, request: RequestData, strike: StrikeData, defence: DefenceData },
};
