import type { Translator } from '../../text/translator';

/** An enemy whose own words are about the wagon, or about its arena, has others for Frontier. */
export function laneDescriptionOf(text: Translator, enemyId: string): string {
  const key = `frontier.onLanes.${enemyId}`;
  return text.has(key) ? text.phrase({ key }) : text.description('enemy', enemyId);
}
