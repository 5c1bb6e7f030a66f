import type { WaveDef } from '../battle/definitions';
import { idOfPick } from '../battle/events';
import type { DeckCard } from '../cards/card';
import type { Catalogue } from '../catalogue';
import { battleSetupOf } from '../expedition/battles';
import type { ExpeditionCatalogue } from '../expedition/definitions';
import { offersOf } from '../expedition/offers';
import { heroesOf, ownedCards, ownedItems } from '../expedition/party';
import type { Expedition, Prize } from '../expedition/state';
import type { StageResult } from '../frontier/definitions';
import { enemiesOf } from '../frontier/stageBattle';
import { termsOf } from '../frontier/variants';
import type { TrialsCatalogue, TrialsRun } from '../trials/definitions';
import { cardOffers, relicOffers } from '../trials/ladder';
import { follow, ladderOf } from '../trials/ways';
import type { FinishedRun } from './finishedRun';

// Content is named here as the Codex keys it: `card.strike`, `enemy.goblin`.

/** Each includes those before it. */
export const MARKS = ['met', 'taken', 'won'] as const;

export type Mark = (typeof MARKS)[number];

function keysOf(kind: string, ids: readonly (string | null)[]): string[] {
  return ids.flatMap((id) => (id === null ? [] : `${kind}.${id}`));
}

function cardKeys(deck: readonly DeckCard[]): string[] {
  return deck.map(({ card_id }) => `card.${card_id}`);
}

function waveKeys(waves: readonly WaveDef[]): string[] {
  const mutations = waves.flatMap((wave) => wave.mutations);
  return [...keysOf('enemy', enemiesOf({ waves })), ...keysOf('mutation', mutations)];
}

function prizeKeys(prize: Prize): string[] {
  if (prize.kind === 'card' || prize.kind === 'relic') return [`${prize.kind}.${idOfPick(prize)}`];
  if (prize.kind === 'module') return [`module.${prize.module_id}`];
  return prize.kind === 'item' ? [`item.${prize.item.item_id}`] : [];
}

/** What an Expedition has before it now: the enemies of a battle, or the prizes on offer. */
export function metOnTheRoad(catalogue: ExpeditionCatalogue, run: Expedition): string[] {
  const { pending, potions } = run.run_state;
  if (pending.kind === 'battle') {
    return [...waveKeys(battleSetupOf(catalogue, run).waves), ...keysOf('potion', potions)];
  }
  if (pending.kind !== 'reward' && pending.kind !== 'item') return [];
  const prizes = offersOf(catalogue, run).flatMap(({ options }) => options);
  return [...prizes, ...(pending.kind === 'reward' ? pending.picks : [])].flatMap(prizeKeys);
}

/** What a climb has on offer now. */
export function metOnTheLadder(catalogue: TrialsCatalogue, run: TrialsRun): string[] {
  if (run.pending === 'card') return cardKeys(cardOffers(catalogue, run));
  return run.pending === 'relic' ? keysOf('relic', relicOffers(catalogue, run)) : [];
}

function metInStage(catalogue: Catalogue, { attempt, summary }: StageResult): string[] {
  const begun = summary.kpi.WaveClearTime.length;
  return waveKeys(termsOf(catalogue, attempt).waves.slice(0, begun));
}

/** The enemies that a finished run names by itself. An Expedition's are noted as it goes. */
export function metBy(catalogue: Catalogue, finished: FinishedRun): string[] {
  if (finished.mode === 'expedition') return [];
  if (finished.mode === 'frontier') return metInStage(catalogue, finished);
  const { seed, route } = finished.run;
  const ways = follow(ladderOf(catalogue, seed), route, route.length);
  return ways.flatMap(({ encounter }) => encounter.foes.map(({ id }) => `enemy.${id}`));
}

function sourcesOfKind(kind: string, damage: Readonly<Record<string, number>>): string[] {
  const own = Object.keys(damage).filter((source) => source.startsWith(`${kind}:`));
  return own.map((source) => source.replace(':', '.'));
}

function heldOnTheRoad(run: Expedition): string[] {
  const { relics, potions, modules, history } = run.run_state;
  return [
    ...heroesOf(run).flatMap((hero) => [
      `race.${hero.race_id}`,
      `heroClass.${hero.class_id}`,
      ...keysOf('job', [hero.job_id]),
      ...keysOf('trait', hero.traits),
      ...keysOf('scar', hero.scars),
      ...hero.deeds.map(({ deed_id }) => `deed.${deed_id}`),
    ]),
    ...cardKeys(ownedCards(run).map(({ card }) => card)),
    ...ownedItems(run).map(({ item }) => `item.${item.item_id}`),
    ...keysOf('relic', relics),
    ...keysOf('potion', potions),
    ...modules.map(({ module_id }) => `module.${module_id}`),
    ...sourcesOfKind('tower', history.damage_by_source),
  ];
}

/** What a run ended with. */
export function heldBy(finished: FinishedRun): string[] {
  if (finished.mode === 'expedition') return heldOnTheRoad(finished.run);
  if (finished.mode === 'frontier') {
    const { hero, summary } = finished;
    const towers = sourcesOfKind('tower', summary.kpi.DamageBySource);
    return [`race.${hero.race_id}`, `heroClass.${hero.class_id}`, ...towers];
  }
  const { class_id, job_id, deck, relics, potions, renown } = finished.run;
  return [
    `heroClass.${class_id}`,
    ...keysOf('job', [job_id]),
    ...keysOf('trait', renown.traits),
    ...renown.deeds.map(({ deed_id }) => `deed.${deed_id}`),
    ...cardKeys(deck),
    ...keysOf('relic', relics),
    ...keysOf('potion', potions),
  ];
}
