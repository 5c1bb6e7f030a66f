import type { Battle } from '../../rules/battle/battle';
import { casterOf, partnerFor } from '../../rules/battle/cardTable';
import type { Aiming, BattleCommand } from '../../rules/battle/commands';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import { fieldFaceOf, type Castable } from '../../rules/battle/orders/cardAim';
import { skillOf } from '../../rules/battle/skills';
import type { Unit } from '../../rules/battle/units';
import { aimOf } from '../../rules/cards/card';
import { cardInHand } from '../../rules/cards/piles';
import { effectsOfPotion, potionIn } from '../../rules/potions/potion';
import { pointOf, type Pixel } from './camera';
import type { Aim } from './controls';
import { enemyAt, heroAt } from './picking';

/** The card or skill in hand, and who would cast it. */
export interface Casting extends Castable {
  readonly source: Unit;
  readonly partner?: Unit;
}

export function castingOf(battle: Battle, aim: Aim): Casting | undefined {
  const { state, catalogue } = battle;
  if (aim.kind === 'rally') return undefined;
  if (aim.kind === 'potion') {
    const potion = potionIn(catalogue, state.potions, aim.pocket);
    return potion && { source: state.base, effects: effectsOfPotion(potion, 'field') };
  }
  if (aim.kind === 'skill') {
    const slot = state.skills.find(({ skillId }) => skillId === aim.skillId);
    if (!slot) return undefined;
    const { effects } = skillOf(battle, slot.skillId);
    return { source: casterOf(battle, slot.casterId), effects };
  }
  const card = cardInHand(state.piles, aim.pileCardId);
  if (!card) return undefined;
  const face = fieldFaceOf(battle, card);
  const { effects, shape } = face;
  return {
    source: casterOf(battle, card.ownerId),
    partner: partnerFor(battle, face),
    effects,
    shape,
  };
}

/** What the pointer means to these effects. Where it means nothing, the rules choose. */
export function aimingAt(battle: Battle, { effects, shape }: Casting, world: Pixel): Aiming {
  if (shape) return { point: pointOf(world) };
  const wanted = aimOf(effects, FIELD_GLOSSARY);
  if (wanted === 'ground') return { point: pointOf(world) };
  const target = (wanted === 'foe' ? enemyAt(battle, world) : undefined) ?? heroAt(battle, world);
  return target ? { targetId: target.id } : {};
}

/** The command that letting go at a point of the world would give. */
export function aimedCommand(battle: Battle, aim: Aim, world: Pixel): BattleCommand {
  if (aim.kind === 'rally') return { type: 'rally', slot: aim.slot, point: pointOf(world) };
  const casting = castingOf(battle, aim);
  const aiming = casting && aimingAt(battle, casting, world);
  if (aim.kind === 'potion') return { type: 'usePotion', pocket: aim.pocket, ...aiming };
  return aim.kind === 'card'
    ? { type: 'playCard', pileCardId: aim.pileCardId, ...aiming }
    : { type: 'cast', skillId: aim.skillId, ...aiming };
}
