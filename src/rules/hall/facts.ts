import type { DeckCard } from '../cards/card';
import type { Counts } from '../battle/kpi';
import type { Catalogue } from '../catalogue';
import { sumOf } from '../core/numbers';
import { find, lookup } from '../core/table';
import { depthCleared } from '../expedition/endless/chapters';
import { heroesOf, ownedCards, standingHeroes } from '../expedition/party';
import type { Expedition, NodeType } from '../expedition/state';
import type { StageResult } from '../frontier/definitions';
import { starsEarnedBy } from '../frontier/stageBattle';
import { rankOf } from '../run/oaths';
import type { TrialsRun } from '../trials/definitions';
import { follow, ladderOf } from '../trials/ways';
import type { Facts } from './definitions';
import { bossesBeaten, isWon, termsOf, type FinishedRun } from './finishedRun';

function countOf<Item>(items: readonly Item[], counts: (item: Item) => unknown): number {
  return items.filter(counts).length;
}

function percent(part: number, whole: number): number {
  return whole > 0 ? Math.floor((100 * part) / whole) : 0;
}

/** The percentage of all damage that came from sources whose key begins so. */
function shareOf(damage: Counts, prefix: string): number {
  const sources = Object.entries(damage);
  const own = sumOf(sources, ([source, dealt]) => (source.startsWith(prefix) ? dealt : 0));
  const all = sumOf(sources, ([, dealt]) => dealt);
  return percent(own, all);
}

function deckFacts({ cards }: Catalogue, deck: readonly DeckCard[]): Facts {
  const defs = deck.map(({ card_id }) => lookup(cards, card_id));
  const upgraded = countOf(deck, (card) => card.upgraded);
  return {
    cards: deck.length,
    upgradedShare: percent(upgraded, deck.length),
    curses: countOf(defs, ({ kind }) => kind === 'curse'),
    forged: countOf(defs, ({ comesFrom }) => comesFrom === 'forge'),
    duos: countOf(defs, ({ partner }) => partner),
  };
}

function partyFacts(catalogue: Catalogue, run: Expedition): Facts {
  const heroes = heroesOf(run);
  const traits = heroes.map((hero) => hero.traits.length);
  const worn = heroes.flatMap(({ equipment }) =>
    Object.values(equipment).flatMap((at) => at ?? []),
  );
  const deeds = heroes.flatMap((hero) => hero.deeds);
  return {
    classes: new Set(heroes.map(({ class_id }) => class_id)).size,
    races: new Set(heroes.map(({ race_id }) => race_id)).size,
    jobs: countOf(heroes, ({ job_id }) => job_id),
    standing: standingHeroes(run).length,
    mostTraits: Math.max(...traits),
    fewestTraits: Math.min(...traits),
    mostScars: Math.max(...heroes.map(({ scars }) => scars.length)),
    scars: sumOf(heroes, ({ scars }) => scars.length),
    epicItems: countOf(worn, ({ item_id }) => find(catalogue.items, item_id)?.rarity === 'epic'),
    lastStands: countOf(deeds, ({ deed_id }) => deed_id === 'last_stand'),
    showdownDeeds: countOf(deeds, ({ deed_id }) => deed_id === 'showdown_won'),
  };
}

function expeditionFacts(catalogue: Catalogue, run: Expedition, won: boolean): Facts {
  const { history, chapter_index, relics, gold, modules, core_state, daily } = run.run_state;
  const damage = history.damage_by_source;
  const visits = (type: NodeType): number =>
    countOf(history.route, ({ node_type }) => node_type === type);
  const deck = ownedCards(run).map(({ card }) => card);
  return {
    ...partyFacts(catalogue, run),
    ...deckFacts(catalogue, deck),
    // The endless road keeps only its latest chapter's route. The victory was judged by itself.
    chapters: run.run_state.endless ? 0 : chapter_index + Number(won),
    depth: run.run_state.endless ? depthCleared(catalogue, run) : 0,
    bosses: bossesBeaten(run),
    daily: Number(daily?.is_practice === false),
    villages: visits('village'),
    events: visits('event'),
    relics: relics.length,
    gold,
    modules: modules.length,
    wagon: percent(core_state.current_health, core_state.max_health),
    towerShare: shareOf(damage, 'tower:'),
    cardShare: shareOf(damage, 'card:'),
    moduleShare: shareOf(damage, 'module:'),
    poisonShare: shareOf(damage, 'poison:'),
  };
}

function climbFacts(catalogue: Catalogue, run: TrialsRun): Facts {
  const ways = follow(ladderOf(catalogue, run.seed), run.route, run.duels_won);
  return {
    ...deckFacts(catalogue, run.deck),
    duels: run.duels_won,
    turns: run.turns_taken,
    hp: run.hp,
    relics: run.relics.length,
    gold: run.gold,
    mostTraits: run.renown.traits.length,
    rests: countOf(ways, ({ stop }) => stop === 'rest'),
    champions: countOf(ways, ({ givesRelic }) => givesRelic),
  };
}

function stageFacts(catalogue: Catalogue, { attempt, summary, upgrades }: StageResult): Facts {
  const { kpi } = summary;
  const built = Object.values(kpi.TowerBuildRateByType);
  const { used, possible } = kpi.EarlyCallUsageRate;
  return {
    stars: starsEarnedBy(catalogue, attempt, summary),
    bossStage: Number(lookup(catalogue.stages, attempt.stage_id).boss),
    lastStage: Number(attempt.stage_id === Object.keys(catalogue.stages).at(-1)),
    siege: Number(attempt.variant === 'siege'),
    puzzle: Number(attempt.variant === 'puzzle'),
    wavesHeld: summary.waves_held ?? 0,
    lives: summary.core_health,
    livesLost: sumOf(kpi.LifeLostPerWave, (lost) => lost),
    towers: sumOf(built, (count) => count),
    towerKinds: built.length,
    towersSold: sumOf(Object.values(kpi.TowerSellRateByType), (count) => count),
    callsMissed: possible - used,
    casts: sumOf(Object.values(kpi.HeroSkillUsageRate), (count) => count),
    starUpgrades: sumOf(Object.values(upgrades), (ranks) => ranks),
    gold: summary.gold,
  };
}

function modeFacts(catalogue: Catalogue, finished: FinishedRun): Facts {
  if (finished.mode === 'frontier') return stageFacts(catalogue, finished);
  if (finished.mode === 'trials') return climbFacts(catalogue, finished.run);
  return expeditionFacts(catalogue, finished.run, isWon(finished));
}

/** What feats can ask of a finished run. */
export function factsOf(catalogue: Catalogue, finished: FinishedRun): Facts {
  const terms = termsOf(finished);
  return {
    won: Number(isWon(finished)),
    hard: Number(terms.difficulty === 'hard'),
    rank: rankOf(catalogue, terms),
    ...modeFacts(catalogue, finished),
  };
}
