import type { Phrase, PhraseValue } from '../rules/core/phrase';

/** How the rules write an amount that rounding may take either way. */
const EITHER_NEIGHBOUR = /^(\d+)~\d+$/;

function lowered(value: PhraseValue): PhraseValue {
  if (typeof value === 'object')
    return 'key' in value ? roundedDown(value) : value.map(roundedDown);
  const least = Number(EITHER_NEIGHBOUR.exec(String(value))?.[1]);
  if (Number.isNaN(least)) return value;
  // Less than one is still something, and "0" would say that it is not.
  return least === 0 ? '0–1' : least;
}

/** An effect with each such amount as the figure that it is sure to give: `408~409` is 408. */
export function roundedDown(effect: Phrase): Phrase {
  if (!effect.values) return effect;
  const values = Object.entries(effect.values).map(
    ([name, value]) => [name, lowered(value)] as const,
  );
  return { ...effect, values: Object.fromEntries(values) };
}
