import type { PaintedLand } from '../../art/hall/groupPortrait';
import type { Catalogue } from '../../rules/catalogue';
import { find } from '../../rules/core/table';
import type { RunOutline } from '../../rules/hall/entry';
import { verdictOf } from '../../rules/hall/verdict';
import type { Translator } from '../../text/translator';

const LANDS = ['forest', 'frost', 'ash'] as const;

export function landOf(catalogue: Catalogue, { mode, reach, stage_id }: RunOutline): PaintedLand {
  if (mode === 'frontier') return find(catalogue.maps, stage_id ?? '')?.land ?? 'forest';
  if (mode === 'expedition') return LANDS[(reach - 1) % LANDS.length] ?? 'forest';
  const rungs = catalogue.trialsTuning.ladder.length;
  return LANDS[Math.floor((reach * LANDS.length) / rungs)] ?? 'ash';
}

/** A board is a kind of run, then its stage and the way in which that was played, if it has them. */
export function boardName(text: Translator, board: string): string {
  const [kind, stageId, variant] = board.split(':');
  const keys = [`stage.${stageId}.name`, `frontier.variant.${variant}.name`, `hall.board.${kind}`];
  const parts = keys.filter(text.has).map((key) => text.phrase({ key }));
  return parts.join(' · ') || text.t('hall.board.unknown');
}

export function outcomeOf({ phrase }: Translator, outline: RunOutline): string {
  const key = `hall.outcome.${outline.mode}.${verdictOf(outline)}`;
  return phrase({ key, values: { count: outline.reach } });
}

export function dateOf({ language }: Translator, time: number): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
}
