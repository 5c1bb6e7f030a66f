import { TICKS_PER_SECOND } from '../battle/clock';
import { idOfPick, type Pick } from '../battle/events';
import { CENTRE_TILE, wagonTileOf, type FieldMap } from '../battle/fieldMap';
import { wavesAlong } from '../battle/kinds/escort/waves';
import { addCount } from '../battle/kpi';
import type { BattleSetup } from '../battle/setup';
import type { BattleSummary } from '../battle/summary';
import type { Tile } from '../core/geometry';
import { hashOf } from '../core/hash';
import { percentOf, sumOf } from '../core/numbers';
import { shuffled, streamOf } from '../core/random';
import { lookup } from '../core/table';
import { mattersInBattle } from '../relics/relicPool';
import { applyRuleSet, inForce } from '../run/ruleSet';
import { runEnded } from '../run/runEnded';
import { fieldAt, kindAt } from './battleKinds';
import { dropPotion } from './belt';
import { bossEncounterOf, bossWavesOf } from './bossBattles';
import type { CommandRules } from './commandRule';
import { dareAt, settleDare } from './dareOffers';
import type { FieldEncounter, ExpeditionCatalogue } from './definitions';
import { depthCleared } from './endless/chapters';
import { hardshipPowers, withLastingMutations } from './endless/hardships';
import { enemyScaleAt } from './enemyScale';
import { servicesOf, settleServices, type Honour } from './honours';
import { drawRelics, relicsOnOffer } from './loot';
import { findHero, heroesOf, heroOf, sparesFor, standingHeroes } from './party';
import {
  chapterOf,
  currentNode,
  isAtLastNode,
  isBeforeFirstWin,
  nodeStream,
  pendingOf,
  required,
} from './position';
import { recoverAfterVictory, settleAccounts } from './roadRules';
import type { RunEvent } from './runEvents';
import type { Expedition, History, Visit, WorldNodeData } from './state';
import { termOnRoad } from './sworn';
import { closeVisit, grant, noteLevel } from './visit';
import { moduleCardsOf } from './wagonModules';
import { composeWaves } from './waves';
import { withProgress } from '../cards/forging';
import { openSpoils } from './anvil';

/** What waits at a fight's node. A chapter's battles take its themes in a shuffled turn. */
export function encounterAt(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
): FieldEncounter {
  const chapter = chapterOf(catalogue, expedition);
  if (node.node_type === 'mid_boss' || node.node_type === 'final_boss') {
    return bossEncounterOf(catalogue, expedition, node.node_type);
  }
  const { seed, chapter_index } = expedition.run_state;
  const queue = shuffled(streamOf(seed, 'encounters', chapter_index), chapter.encounters);
  for (const each of expedition.chapter_state.world_graph.nodes) {
    if (each.node_type !== 'battle') continue;
    const next = queue.findIndex(({ fromDepth }) => fromDepth <= each.depth);
    queue.push(...queue.splice(next, 1));
    if (each.node_id === node.node_id) break;
  }
  return required(queue.at(-1), 'encounter');
}

/** A formation keeps its shape round the wagon, wherever the field has it. */
function onField(map: FieldMap, { column, row }: Tile): Tile {
  const wagon = wagonTileOf(map);
  return {
    column: column - CENTRE_TILE.column + wagon.column,
    row: row - CENTRE_TILE.row + wagon.row,
  };
}

/** The battle at the current node. It shares nothing with the run, so the simulation may keep it. */
export function battleSetupOf(catalogue: ExpeditionCatalogue, expedition: Expedition): BattleSetup {
  const tuning = catalogue.expeditionTuning;
  const run = structuredClone(expedition.run_state);
  const chapter = chapterOf(catalogue, expedition);
  const node = currentNode(expedition);
  const { depth } = node;
  const map = lookup(catalogue.maps, fieldAt(catalogue, expedition, node));
  const encounter = encounterAt(catalogue, expedition, node);
  const isGentle = isBeforeFirstWin(expedition);
  const kind = kindAt(catalogue, expedition, node);
  const extraMutations = termOnRoad(catalogue, expedition, 'extraMutations');
  const plan = { chapter, encounter, kind, depth, map, isGentle, extraMutations };
  const enemyScale = enemyScaleAt(catalogue, expedition, node, kind);
  const { boss } = encounter;
  const random = nodeStream(expedition, 'waves');
  const composed = boss
    ? bossWavesOf(catalogue, plan, boss, random)
    : composeWaves(catalogue, plan, random);
  const waves = withLastingMutations(catalogue, expedition, composed);
  const { current_health, max_health } = run.core_state;
  const dare = dareAt(catalogue, expedition, node);
  const promisedId = dare && idOfPick(dare.prize);
  return applyRuleSet(inForce(catalogue, 'expedition', run), tuning.difficulty, {
    seed: hashOf([run.seed, 'battle', run.chapter_index, node.node_id]),
    mapId: map.id,
    kind,
    route: 'roaming',
    objective: { kind: 'wagon', health: current_health, maxHealth: max_health },
    waves: map.road ? wavesAlong(map.road, waves) : waves,
    pacing: tuning.waves.pacing,
    enemyScale,
    wagonShare: chapter.wagonShare,
    heroes: run.party_state.heroes.map(({ deck, formation_tile, ...hero }) => ({
      hero,
      deck,
      spares: sparesFor(catalogue, hero.class_id, deck),
      tile: onField(map, formation_tile),
    })),
    respawnSeconds: null,
    gold: run.gold,
    inventory: run.inventory_state.items,
    relics: run.relics,
    relicCounters: run.relic_counters,
    potions: run.potions,
    boons: hardshipPowers(catalogue, expedition),
    countsDeeds: true,
    graceSeconds: chapter.graceSeconds,
    modules: run.modules,
    ...(dare && { dare }),
    shop: chapter.itemRarity,
    cards: {
      tactics: [...run.party_state.tactics, ...moduleCardsOf(catalogue, expedition)],
      force: tuning.cardForce,
      marksAnswers: run.difficulty === 'easy',
      relicPool: relicsOnOffer(catalogue, expedition)
        .filter(mattersInBattle)
        .map((relic) => relic.id)
        .filter((id) => id !== promisedId),
    },
    skills: [],
    towers: { ...tuning.towers, force: 100 + percentOf(enemyScale.hp, tuning.towerPace) },
  });
}

function addToHistory(history: History, { kpi, ticks }: BattleSummary): void {
  for (const [source, damage] of Object.entries(kpi.DamageBySource)) {
    addCount(history.damage_by_source, source, damage);
  }
  history.enemies_slain += sumOf(Object.values(kpi.EnemyDeathHeatmap), (kills) => kills);
  history.battle_seconds += Math.round(ticks / TICKS_PER_SECOND);
}

/** The only road from a battle into the run. */
function takeSummary(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  summary: BattleSummary,
): void {
  const run = draft.run_state;
  for (const [index, after] of summary.heroes.entries()) {
    const hero = heroOf(draft, after.hero_id);
    if (after.level > hero.level) noteLevel(visit, after, hero.level);
    Object.assign(hero, after);
    hero.deck = withProgress(catalogue.cards, hero.deck, summary.forging?.[index]);
  }
  run.core_state.current_health = summary.core_health;
  run.gold = summary.gold;
  run.inventory_state.items = [...summary.inventory];
  run.relic_counters = { ...summary.relic_counters };
  run.potions = [...summary.potions];
  addToHistory(run.history, summary);
}

function picksToKeep({ run_state }: Expedition, picks: readonly Pick[]): Pick[] {
  const distinct = new Map(picks.map((pick) => [hashOf(pick), pick]));
  return [...distinct.values()].filter(
    (pick) => pick.kind === 'card' || !run_state.relics.includes(pick.relic_id),
  );
}

function settleVictory(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  picks: readonly Pick[],
  events: RunEvent[],
): void {
  recoverAfterVictory(catalogue, draft, visit);
  settleAccounts(catalogue, draft, visit);
  if (currentNode(draft).flags.includes('pays_relic')) {
    const relics = drawRelics(catalogue, draft, nodeStream(draft, 'trophy'), 1);
    for (const relic of relics) grant(catalogue, draft, visit, relic);
  }
  if (!isAtLastNode(catalogue, draft)) dropPotion(catalogue, draft, visit);
  draft.run_state.history.battles_won += 1;
  // After the last battle a reward could never be used.
  if (isAtLastNode(catalogue, draft)) closeVisit(catalogue, draft, visit, events);
  else openSpoils(catalogue, draft, visit, picksToKeep(draft, picks));
}

/** A deed comes before the rewards, and after the last battle there are neither. */
function openDeed({ run_state: run }: Expedition, honour: Honour): void {
  if ('picks' in run.pending) run.pending = { ...run.pending, ...honour, kind: 'deed' };
}

export const BATTLE_RULES: CommandRules<'finishBattle'> = {
  finishBattle: {
    during: ['battle'],
    refusal(_, expedition, { summary: { heroes } }) {
      const isThisParty =
        heroes.length === heroesOf(expedition).length &&
        heroes.every((hero) => findHero(expedition, hero.hero_id));
      return isThisParty ? null : 'noSuchHero';
    },
    apply(catalogue, draft, { summary }, events) {
      const { visit } = pendingOf(draft, 'battle');
      const { node_id } = currentNode(draft);
      // As it was offered, before the battle changed the party.
      const dare = dareAt(catalogue, draft, currentNode(draft));
      const services = servicesOf(draft, summary);
      const map_id = fieldAt(catalogue, draft, currentNode(draft));
      takeSummary(catalogue, draft, visit, structuredClone(summary));
      for (const curse of summary.curses ?? []) grant(catalogue, draft, visit, curse);
      const victory = summary.victory && standingHeroes(draft).length > 0;
      events.push({ type: 'battle_finished', node_id, victory, summary });
      if (victory) {
        if (dare) settleDare(catalogue, draft, visit, dare, summary.dare_won === true);
        const honour = settleServices(catalogue, draft, visit, services, map_id);
        settleVictory(catalogue, draft, visit, summary.picks, events);
        if (honour) openDeed(draft, honour);
        return;
      }
      const reason = summary.reason ?? 'party_wiped';
      const wave = summary.kpi.WaveClearTime.length;
      const { chapter_id } = draft.chapter_state;
      draft.run_state.pending = { kind: 'run_result', defeat: { reason, wave } };
      // The run itself was won, and has said so.
      if (draft.run_state.endless) {
        const { run_id } = draft.run_state;
        events.push({
          type: 'endless_ended',
          run_id,
          reason,
          depth: depthCleared(catalogue, draft),
        });
        return;
      }
      events.push({ type: 'run_failed', reason, chapter_id, node_id });
      events.push(runEnded('expedition', draft.run_state, false));
    },
  },
};
