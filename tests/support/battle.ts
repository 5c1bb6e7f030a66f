import { CATALOGUE } from '../../src/content/catalogue';
import { enemy } from '../../src/content/enemies/enemy';
import type { Battle } from '../../src/rules/battle/battle';
import type { EnemyDef, SpawnEntry, WaveDef } from '../../src/rules/battle/definitions';
import type { BattleEvent } from '../../src/rules/battle/events';
import type { FieldMap } from '../../src/rules/battle/fieldMap';
import type { BattleSetup, HeroEntry } from '../../src/rules/battle/setup';
import { createBattle, stepBattle } from '../../src/rules/battle/simulation';
import { placeAt, type Enemy } from '../../src/rules/battle/units';
import { centreOf, type Tile } from '../../src/rules/core/geometry';
import type { Catalogue } from '../../src/rules/catalogue';
import { tableOf } from '../../src/rules/core/table';
import { createHero } from '../../src/rules/heroes/hero';
import { applyFieldCommand, type FieldCommand } from '../../src/rules/showdown/commands';

export const tile = (column: number, row: number): Tile => ({ column, row });

/** Open ground with a straight lane to the centre from each side. */
export const PLAIN: FieldMap = {
  id: 'plain',
  land: 'forest',
  tiles: Array.from({ length: 23 }, () => '.'.repeat(41)),
  lanes: [
    [tile(2, 11), tile(20, 11)],
    [tile(38, 11), tile(20, 11)],
  ],
  slots: [tile(10, 9), tile(6, 9), tile(30, 9)],
};

/** It has plenty of HP, does no harm and pays nothing. */
export function dummy(own: Partial<EnemyDef> = {}): EnemyDef {
  return enemy({
    id: 'dummy',
    role: 'grunt',
    hp: 100_000,
    speed: 0,
    damage: 0,
    gold: 0,
    exp: 0,
    ...own,
  });
}

export function wave(entries: Partial<SpawnEntry>[], own: Partial<WaveDef> = {}): WaveDef {
  const usual = { enemyId: 'goblin', count: 1, interval: 1, delay: 0, lane: 0 };
  const filled = entries.map((entry) => ({ ...usual, ...entry }));
  return { index: 0, entries: filled, earlyCallBonus: 5, boss: false, mutations: [], ...own };
}

/** `kind` is `race:class`. A card id ending in `+` is upgraded. */
export function heroEntry(kind: string, at: Tile, deck: string[] = [], level = 1): HeroEntry {
  const [race_id, class_id] = kind.split(':') as [string, string];
  const choice = { hero_display_name: kind, race_id, class_id };
  return { hero: createHero(CATALOGUE, kind, choice, level), tile: at, deck: deckOf(deck) };
}

export function deckOf(ids: string[]) {
  return ids.map((id) => ({ card_id: id.replace('+', ''), upgraded: id.endsWith('+') }));
}

/** A wagon battle on the first shipped map, with its one hero out of everybody's way. */
export function setupOf(own: Partial<BattleSetup> = {}): BattleSetup {
  return {
    seed: 'test',
    mapId: 'battle_map_01',
    kind: 'hold',
    route: 'roaming',
    objective: { kind: 'wagon', health: 500, maxHealth: 500 },
    waves: [wave([{}])],
    pacing: { breakSeconds: 15, enrageSeconds: 600, bossEnrageSeconds: 900 },
    enemyScale: { hp: 100, damage: 100, gold: 100, exp: 100 },
    heroes: [heroEntry('human:warrior', tile(23, 14))],
    respawnSeconds: null,
    gold: 0,
    inventory: [],
    relics: [],
    relicCounters: {},
    boons: [],
    shop: { common: 3, rare: 2, epic: 1 },
    cards: null,
    skills: [],
    towers: { maxLevel: 4, victoryRefund: 100 },
    ...own,
  };
}

/** What makes a setup a lane defence. */
export const LANES: Partial<BattleSetup> = {
  route: 'lanes',
  objective: { kind: 'lives', health: 20, maxHealth: 20 },
  respawnSeconds: 10,
  shop: null,
};

interface BattleContent {
  enemies?: EnemyDef[];
  map?: FieldMap;
  /** In place of the catalogue's own. */
  tables?: Partial<Pick<Catalogue, 'cards' | 'classes'>>;
}

/** A battle on `PLAIN`, or on `map`, whose catalogue also has `dummy` and these enemies. */
export function battleOf(
  own: Partial<BattleSetup> = {},
  { enemies = [], map = PLAIN, tables }: BattleContent = {},
): Battle {
  const catalogue = {
    ...CATALOGUE,
    ...tables,
    maps: { ...CATALOGUE.maps, [map.id]: map },
    enemies: { ...CATALOGUE.enemies, ...tableOf([dummy()]), ...tableOf(enemies) },
  };
  return createBattle(catalogue, setupOf({ mapId: map.id, ...own }));
}

/** Gives a command that must be accepted. */
export function order(battle: Battle, command: FieldCommand) {
  const outcome = applyFieldCommand(battle, command);
  if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.reason}`);
  return outcome.events;
}

export type Stamped = BattleEvent & { tick: number };

/** Runs some ticks, or until `isDone`, and returns their events with the tick of each. */
export function run(battle: Battle, ticks: number, isDone = () => false): Stamped[] {
  const log: Stamped[] = [];
  for (let step = 0; step < ticks && !isDone(); step += 1) {
    const { tick } = battle.state;
    log.push(...stepBattle(battle).map((event) => ({ ...event, tick })));
  }
  return log;
}

export function only<Event extends BattleEvent, Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
) {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** Starts the first wave, runs its first tick, and stands the enemies it brought on these tiles. */
export function engage(battle: Battle, ...tiles: Tile[]): Enemy[] {
  order(battle, { type: 'callWave' });
  run(battle, 1);
  tiles.forEach((at, index) => placeAt(battle.state.enemies[index]!, centreOf(at)));
  return [...battle.state.enemies];
}
