import { accessTo, rehearsalDealer } from '../../cards/access';
import type { PileCard } from '../../cards/piles';
import { previewPlay, type Aim } from '../../cards/playCard';
import type { Phrase } from '../../core/phrase';
import { ownersReader, type Reader } from '../../effects/operationRule';
import { recast, rehearsalOf, rehearse } from '../../effects/rehearsal';
import type { Battle } from '../battle';
import { casterOf, partnerFor } from '../cardTable';
import type { Aiming } from '../commands';
import type { SkillDef } from '../definitions';
import { FIELD_WORDING } from '../operations/fieldOperations';
import type { Unit } from '../units';
import { fieldFaceOf, resolveCardAim, type Castable } from './cardAim';

/** With nobody to aim at, the figures are those before any target's defences. */
function previewAim(battle: Battle, source: Unit, castable: Castable, aiming: Aiming): Aim<Unit> {
  const aim = resolveCardAim(battle, source, castable, aiming);
  return typeof aim === 'string' ? { source } : aim;
}

/** A card's text with the figures that a `playCard` command with this aiming would give. */
export function previewCard(battle: Battle, card: PileCard, aiming: Aiming = {}): Phrase[] {
  const face = fieldFaceOf(battle, card);
  const aim = previewAim(battle, casterOf(battle, card.ownerId), face, aiming);
  const play = { card, face, aim: { ...aim, partner: partnerFor(battle, face) } };
  return previewPlay(battle, battle.dealer, play, FIELD_WORDING);
}

/** A skill's text with the figures of casting it now, at what the rules would choose. */
export function previewSkill(battle: Battle, skill: SkillDef, casterId: number): Phrase[] {
  const aim = previewAim(battle, casterOf(battle, casterId), skill, {});
  const cards = accessTo(rehearsalDealer(battle.dealer));
  const rehearsal = rehearsalOf(battle, cards);
  const cast = recast(rehearsal, { ...aim, origin: { kind: 'skill', id: skill.id } });
  return rehearse(rehearsal, FIELD_WORDING, skill.effects, cast);
}

/** Reads a trait, or a card that is not in the hand, with its owner's power. */
export function ownerReader(battle: Battle, ownerId: number | null): Reader {
  return ownersReader(FIELD_WORDING, battle, casterOf(battle, ownerId));
}
