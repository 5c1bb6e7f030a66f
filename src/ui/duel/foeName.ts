import type { SceneFoe } from '../../scene/duel';
import { heroName, withEpithet } from '../../text/heroName';
import type { Translator } from '../../text/translator';

export function foeNameOf(text: Translator, { enemyId, rival }: SceneFoe): string {
  if (!rival) return text.name('enemy', enemyId);
  return withEpithet(text, heroName(text, rival.name), rival.traits);
}
