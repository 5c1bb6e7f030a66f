import { familyOf, familyOfGain, shotFamilyOf } from '../../art/effects/families';
import { blowStyleOf } from '../../art/heroes/closeUp/heroCloseUp';
import type { Family } from '../../content/pieces';
import type { DuelEvent } from '../../rules/duel/state';
import { isHerosPlay, type Beat } from '../../scene/duel';
import { isResource } from '../../rules/effects/resources';

/** This much damage to one fighter in one beat is a heavy blow: twice a starting card's. */
const HEAVY_DAMAGE = 12;
const MOST_STRIKES_EACH = 5;

/** An effect on one fighter. */
export interface Strike {
  readonly targetId: number;
  readonly family: Family;
  /** How many this fighter has had before it in the beat. */
  readonly order: number;
}

/** Whose card or move the beat is, if anyone's. */
export function actorOf({ cue, view }: Beat): number | undefined {
  if (cue.type === 'foeActed') return cue.sourceId;
  return isHerosPlay(cue) || cue.type === 'parried' ? view.hero.id : undefined;
}

function playedFamilyOf({ cue }: Beat): Family | undefined {
  if (cue.type === 'potionUsed') return familyOf({ kind: 'potion', id: cue.potionId });
  return cue.type === 'cardPlayed' ? familyOf({ kind: 'card', id: cue.card.card_id }) : undefined;
}

const RIVAL_SHOTS = { melee: undefined, arrow: 'arrow', spell: 'arcane' } as const;

/** What the enemy that is acting shoots, unless it fights hand to hand. */
export function foeShotOf(beat: Beat): Family | undefined {
  const foe = beat.view.foes.find(({ id }) => id === actorOf(beat));
  if (foe?.rival) return RIVAL_SHOTS[blowStyleOf(foe.rival.look).kind];
  return foe && shotFamilyOf(foe.enemyId);
}

/** The family of the actor's own blows. */
export function familyOfBeat(beat: Beat): Family {
  if (beat.cue.type === 'parried') return 'shield';
  return playedFamilyOf(beat) ?? foeShotOf(beat) ?? 'slash';
}

type Blow = Extract<DuelEvent, { type: 'damaged' | 'dodged' }>;

/** The actor's blows at the other side, landed or dodged. */
export function blowsOf(beat: Beat): Blow[] {
  const actorId = actorOf(beat);
  if (actorId === undefined) return [];
  return beat.events
    .filter((event) => event.type === 'damaged' || event.type === 'dodged')
    .filter(({ targetId }) => targetId !== actorId);
}

function familyOfDamage(beat: Beat, hit: Extract<Blow, { type: 'damaged' }>): Family | undefined {
  if (hit.kind === 'poison') return 'poison';
  if (hit.sourceId === hit.targetId) return undefined;
  if (hit.amount === 0) return 'shield';
  return familyOf(hit.origin) ?? (hit.sourceId === actorOf(beat) ? familyOfBeat(beat) : 'slash');
}

/** A strike for each hit, and one for a fighter that only gains something. */
export function strikesOf(beat: Beat): Strike[] {
  const played = playedFamilyOf(beat);
  const strikes: Strike[] = [];
  function add(targetId: number, family: Family | undefined, most: number): void {
    const order = strikes.filter((strike) => strike.targetId === targetId).length;
    if (family && order < most) strikes.push({ targetId, family, order });
  }
  for (const event of beat.events) {
    if (event.type === 'damaged')
      add(event.targetId, familyOfDamage(beat, event), MOST_STRIKES_EACH);
    // A resource has its pips, and comes too often to flash.
    if (event.type === 'statusGained' && isResource(event.status)) continue;
    if (event.type === 'healed' || event.type === 'blockGained' || event.type === 'statusGained') {
      add(event.targetId, familyOfGain(event, played), 1);
    }
  }
  // A card that touches nobody still shows on whoever played it.
  if (strikes.length === 0 && blowsOf(beat).length === 0) add(beat.view.hero.id, played, 1);
  return strikes;
}

export function takesHeavyBlow({ events }: Beat, unitId: number): boolean {
  const hits = events.filter((event) => event.type === 'damaged');
  const own = hits.filter(({ targetId, kind }) => targetId === unitId && kind !== 'poison');
  return own.reduce((sum, { amount }) => sum + amount, 0) >= HEAVY_DAMAGE;
}

export function isHeavy(beat: Beat): boolean {
  return [beat.view.hero, ...beat.view.foes].some(({ id }) => takesHeavyBlow(beat, id));
}
