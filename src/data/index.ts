import { CheckData, GrowthData } from "./cards.ts";
import { CharacterData, NpcData } from "./character.ts";
import { GearData } from "./gear.ts";
import { RequestData } from "./request.ts";
import { SkillData } from "./skill.ts";

export const DATA_MODELS = {
  Actor: { character: CharacterData, npc: NpcData },
  Item: { skill: SkillData, gear: GearData },
  ChatMessage: { check: CheckData, growth: GrowthData, request: RequestData },
};
