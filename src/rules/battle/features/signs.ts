import { phrase, type Phrase } from '../../core/phrase';
import { describeModifiers } from '../../effects/modifiers';
import type { Battle } from '../battle';
import { blastDamageOf } from './blasts';
import type { BlastDef, Feature } from './feature';
import { featureDefOf } from './footing';

/** A feature in a few words, and what is worth adding for a player who points at it. */
export interface Sign {
  readonly says: Phrase;
  readonly hint: Phrase;
}

function blastSign(battle: Battle, name: Phrase, blast: BlastDef): Sign {
  const { foe, party } = blastDamageOf(battle, blast);
  const { stunSeconds, fuseSeconds, restSeconds, patience } = blast;
  const effect = [phrase('featureSign.damage', { amount: foe })];
  if (stunSeconds > 0) effect.push(phrase('featureSign.stun', { seconds: stunSeconds }));
  const struck = battle.setup.cards ? 'featureSign.struck' : 'featureSign.shelled';
  const hint =
    patience === undefined
      ? phrase(struck, { amount: party })
      : phrase('featureSign.erupts', {
          amount: party,
          seconds: patience + fuseSeconds + restSeconds,
        });
  return { says: phrase('featureSign.says', { name, effect }), hint };
}

export function signOf(battle: Battle, feature: Feature): Sign {
  const { modifiers = {}, isSlippery, blast } = featureDefOf(battle, feature);
  const name = phrase(`feature.${feature.id}.name`);
  if (blast) return blastSign(battle, name, blast);
  const { range, ...others } = modifiers;
  const effect = describeModifiers(others);
  if (range) effect.unshift(phrase('modifier.range', { amount: `+${range / 10}` }));
  const hint = phrase(isSlippery ? 'featureSign.slippery' : 'featureSign.bothSides');
  return { says: phrase('featureSign.says', { name, effect }), hint };
}
