import { centreOf, type Point } from '../core/geometry';
import { lookup } from '../core/table';
import type { Battle } from './battle';
import type { SkillDef } from './definitions';

/** A spell or skill as it is in this battle. */
export function skillOf({ catalogue, setup }: Battle, skillId: string): SkillDef {
  const skill = lookup(catalogue.skills, skillId);
  const extras = setup.skills.find((each) => each.skillId === skillId)?.extras;
  return extras?.length ? { ...skill, effects: [...skill.effects, ...extras] } : skill;
}

/** Where a skill always lands, if it is the field's device. */
export function fixedAimOf({ map: { device } }: Battle, skillId: string): Point | undefined {
  return device?.skillId === skillId ? centreOf(device.aim) : undefined;
}
