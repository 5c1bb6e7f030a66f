import type { Battle } from '../../../rules/battle/battle';
import { FIELD_GLOSSARY } from '../../../rules/battle/operations/fieldOperations';
import { cooldownTicksOf } from '../../../rules/battle/orders/cardOrders';
import { ownerReader, previewSkill } from '../../../rules/battle/orders/cardPreviews';
import { refusalOf } from '../../../rules/battle/simulation';
import { fixedAimOf, skillOf } from '../../../rules/battle/skills';
import { aimOf } from '../../../rules/cards/card';
import type { Phrase } from '../../../rules/core/phrase';
import { describePerks } from '../../../rules/effects/describe';
import { wholeSeconds } from './progressViews';

export interface PassiveView {
  readonly skillId: string;
  readonly effects: readonly Phrase[];
}

export interface SkillView extends PassiveView {
  /** The hero whose skill it is; `null` for a spell. */
  readonly unitId: number | null;
  /** Whether it can be cast now, and waits for a place to be chosen. */
  readonly needsAiming: boolean;
  readonly cooldown: number;
  readonly secondsLeft: number;
}

/** Whatever is wrong with the place that the rules would choose, the player may find a better. */
function canCast(battle: Battle, skillId: string): boolean {
  const refusal = refusalOf(battle, { type: 'cast', skillId });
  return refusal === undefined || refusal === 'tileBlocked' || refusal === 'outOfRange';
}

/** Spells first, then the heroes' skills, then the field's device: the order of their keys. */
export function skillsView(battle: Battle): readonly SkillView[] {
  const { skills, base } = battle.state;
  const views = skills.map(({ skillId, casterId, ticksLeft }): SkillView => {
    const skill = skillOf(battle, skillId);
    const isAimable =
      aimOf(skill.effects, FIELD_GLOSSARY) === 'ground' && !fixedAimOf(battle, skillId);
    return {
      skillId,
      unitId: casterId === base.id ? null : casterId,
      effects: previewSkill(battle, skill, casterId),
      needsAiming: isAimable && canCast(battle, skillId),
      cooldown: wholeSeconds(cooldownTicksOf(battle, skill)),
      secondsLeft: wholeSeconds(ticksLeft),
    };
  });
  const placeOf = ({ skillId, unitId }: SkillView): number =>
    fixedAimOf(battle, skillId) ? 2 : Number(unitId !== null);
  return views.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function passivesView(battle: Battle, unitId: number): readonly PassiveView[] {
  return battle.setup.boons
    .filter(({ origin }) => origin.kind === 'skill')
    .map(({ origin, perks }) => ({
      skillId: origin.id,
      effects: describePerks(perks, ownerReader(battle, unitId)),
    }));
}
