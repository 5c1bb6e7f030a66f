import type { Catalogue } from '../../rules/catalogue';
import type { TowerKind } from '../../rules/battle/definitions';
import type { Counts } from '../../rules/battle/kpi';
import { find, lookup } from '../../rules/core/table';
import type { Translator } from '../../text/translator';
import { laneDescriptionOf } from '../enemies/laneDescription';

const ANTI_AIR: readonly TowerKind[] = ['archer', 'mage'];

/** The towers that an enemy's own description sends the player to. */
const ADVISED: Readonly<Record<string, readonly TowerKind[]>> = {
  goblin: ['artillery'],
  slime: ['artillery'],
  orc: ['mage'],
  ice_golem: ['mage'],
  wraith: ['mage'],
  dark_knight: ['mage'],
  gargoyle: ['mage'],
  walking_anvil: ['mage'],
  elder_treant: ['mage'],
  bat: ANTI_AIR,
  harpy: ANTI_AIR,
  magma_snail: ['archer'],
  skeleton: ['barracks'],
  frost_hag: ['barracks'],
};

export interface Defence {
  readonly banned: readonly TowerKind[];
  /** By tower kind. */
  readonly built: Counts;
}

/** How to stop an enemy next time: never by a banned tower, nor by doing just what was done. */
export function leakAdviceOf(
  catalogue: Catalogue,
  text: Translator,
  enemyId: string,
  { banned, built }: Defence,
): string {
  const advised = find(ADVISED, enemyId) ?? [];
  if (advised.some((kind) => banned.includes(kind))) {
    const { flying } = lookup(catalogue.enemies, enemyId);
    const towers = Object.values(catalogue.towers)
      .filter(({ level, kind }) => level === 1 && !banned.includes(kind))
      .filter(({ kind }) => !flying || ANTI_AIR.includes(kind))
      .map(({ id }) => text.name('tower', id));
    return text.t('frontier.result.answerBanned', { towers: towers.join(', ') });
  }
  const kinds = Object.keys(built);
  const wasFollowed =
    kinds.length > 0 && kinds.every((kind) => advised.some((each) => each === kind));
  return wasFollowed ? text.t('frontier.result.answerTried') : laneDescriptionOf(text, enemyId);
}
