import { TILE_PIXELS } from '../../core/geometry';
import { phrase, type Phrase } from '../../core/phrase';
import { lookup, type Table } from '../../core/table';
import { describeDeferred } from '../../effects/describe';
import type { Reader } from '../../effects/operationRule';
import { cardsOfModule, levelOf, type FittedModule, type ModuleDef } from './definitions';

/** What sets a module off and what it then does, its light, and the cards that it adds. */
export function describeModule(
  modules: Table<ModuleDef>,
  fitted: FittedModule,
  reader: Reader,
): Phrase[] {
  const { fuel, aim, reach } = lookup(modules, fitted.module_id);
  const { charge, effects, light } = levelOf(modules, fitted);
  const tiles = reach / TILE_PIXELS;
  const effect = phrase(`wagon.aim.${aim}`, { tiles, effect: describeDeferred(effects, reader) });
  const lines = [phrase(`wagon.fuel.${fuel}`, { amount: charge, tiles, effect })];
  if (light) lines.push(phrase('wagon.light', { tiles: light / TILE_PIXELS }));

  const cards = cardsOfModule(modules, fitted);
  const [card] = cards;
  if (!card) return lines;
  const name = phrase(`card.${card.card_id}.name`);
  const shown = card.upgraded ? phrase('cards.upgraded', { name }) : name;
  return [...lines, phrase('wagon.adds', { card: shown, count: cards.length })];
}
