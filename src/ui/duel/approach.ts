import { blowStyleOf } from '../../art/heroes/closeUp/heroCloseUp';
import type { Family } from '../../content/pieces';
import type { Beat, SceneDuelHero } from '../../scene/duel';
import { actorOf, blowsOf, familyOfBeat, foeShotOf, strikesOf } from './blows';

/** How whoever acts in a beat reaches the other side. */
export type Approach =
  | { readonly kind: 'charge'; readonly targetId: number }
  | { readonly kind: 'shots'; readonly shots: readonly { targetId: number; family: Family }[] };

function fightsHandToHand(beat: Beat, hero: SceneDuelHero): boolean {
  if (actorOf(beat) !== beat.view.hero.id) return foeShotOf(beat) === undefined;
  if (beat.cue.type === 'potionUsed') return false;
  return blowStyleOf(hero).kind === 'melee' && familyOfBeat(beat) !== 'arrow';
}

/** Melee crosses the gap to its first victim. Anything else flies, as does a hex with no blow. */
export function approachOf(beat: Beat, hero: SceneDuelHero): Approach | undefined {
  const actorId = actorOf(beat);
  if (actorId === undefined) return undefined;
  const victimIds = [...new Set(blowsOf(beat).map(({ targetId }) => targetId))];
  const [targetId] = victimIds;
  if (targetId !== undefined && fightsHandToHand(beat, hero)) return { kind: 'charge', targetId };
  const heroId = beat.view.hero.id;
  const hexes = strikesOf(beat).filter(
    (strike) => (strike.targetId === heroId) !== (actorId === heroId),
  );
  const family = familyOfBeat(beat);
  const shots = victimIds.length > 0 ? victimIds.map((id) => ({ targetId: id, family })) : hexes;
  return shots.length > 0 ? { kind: 'shots', shots } : undefined;
}
