import { hashOf } from '../core/hash';
import { percentOf, sumOf } from '../core/numbers';
import { lookup } from '../core/table';
import { sumModifiers } from '../effects/modifiers';
import type { Hero, Item } from '../heroes/definitions';
import { refreshHealth } from '../heroes/hero';
import type { Figures } from '../heroes/renown';
import { potionsLeftIn } from '../potions/potion';
import type { Battle } from './battle';
import { TICKS_PER_SECOND } from './clock';
import { wavesHeld } from './endless/waveWindow';
import type { DefeatReason, Pick } from './events';
import type { BattleKpi } from './kpi';
import type { HeroUnit } from './units';
import type { Progress } from '../cards/feats';
import { progressOf } from '../cards/tempering';

/** All that leaves a battle. */
export interface BattleSummary {
  readonly victory: boolean;
  readonly reason: DefeatReason | null;
  readonly heroes: readonly Hero[];
  /** The wagon's HP, or the lives. */
  readonly core_health: number;
  readonly gold: number;
  /** The part of `gold` that packed-up towers returned. */
  readonly tower_refund: number;
  readonly inventory: readonly Item[];
  readonly relic_counters: Readonly<Record<string, number>>;
  /** Those still on the belt. */
  readonly potions: readonly string[];
  /** What was picked between waves; it lasted for this battle only. */
  readonly picks: readonly Pick[];
  /** Only where curses were gained. They stay in the deck. */
  readonly curses?: readonly Pick[];
  /** Only where there was a dare. */
  readonly dare_won?: boolean;
  /** Only where the waves were endless: how many were cleared. */
  readonly waves_held?: number;
  /** Only where the horde came: for how long it attacked. */
  readonly horde_seconds?: number;
  readonly showdowns: number;
  /** What each of `heroes` did, where deeds were counted. */
  readonly deeds?: readonly Figures[];
  /** For each of `heroes`, of each of its cards that can be forged. Only where there are any. */
  readonly forging?: readonly (readonly Progress[])[];
  readonly kpi: BattleKpi;
  readonly ticks: number;
  readonly hash: string;
}

/** The hero without what lasted for the battle only. */
function heroAfter({ catalogue, setup }: Battle, unit: HeroUnit): Hero {
  const hero = {
    ...structuredClone(unit.hero),
    max_health: unit.maxHp,
    current_health: unit.hp,
    is_dead: unit.hp === 0,
  };
  const lasting = setup.relics.map((id) => lookup(catalogue.relics, id).perks.modifiers);
  refreshHealth(catalogue, hero, sumModifiers(lasting));
  return hero;
}

function cursesGained({ state }: Battle): Pick[] {
  return state.piles.curses.map(({ card_id, ownerId }) => {
    const hero_id = state.heroes.find(({ id }) => id === ownerId)?.hero.hero_id ?? null;
    return { kind: 'card', card_id, hero_id };
  });
}

/** Not above 0 if the horde never came. */
function hordeTicksOf(battle: Battle): number {
  const { kind } = battle;
  return kind.ticksCaught?.(battle) ?? -(kind.ticksToPursuit?.(battle) ?? 0);
}

export function summaryOf(battle: Battle): BattleSummary {
  const { state, setup } = battle;
  if (!state.result) throw new Error('The battle is not over');
  const invested = sumOf(state.towers, (tower) => tower.spent);
  const refund = state.result.victory ? percentOf(invested, setup.towers.victoryRefund) : 0;
  // Cooldowns run on this battle's clock, so only counts carry over.
  const counts = Object.entries(state.relicCounters).filter(([key]) => !key.endsWith(':ready'));
  const hordeSeconds = Math.ceil(hordeTicksOf(battle) / TICKS_PER_SECOND);
  return {
    ...state.result,
    heroes: state.heroes.map((unit) => heroAfter(battle, unit)),
    core_health: state.base.hp,
    gold: state.gold + refund,
    tower_refund: refund,
    inventory: [...state.inventory],
    relic_counters: Object.fromEntries(counts),
    potions: potionsLeftIn(state.potions),
    picks: [...state.picksTaken],
    ...(state.piles.curses.length > 0 && { curses: cursesGained(battle) }),
    ...(state.dare && { dare_won: state.dare.status === 'won' }),
    ...(state.endless && { waves_held: wavesHeld(state) }),
    ...(hordeSeconds > 0 && { horde_seconds: hordeSeconds }),
    showdowns: state.challengerIds.length,
    ...(setup.countsDeeds && { deeds: state.deeds.map(({ figures }) => ({ ...figures })) }),
    ...(state.piles.tempering.length > 0 && {
      forging: state.heroes.map(({ id }) => progressOf(state.piles, id)),
    }),
    kpi: structuredClone(battle.tally.kpi),
    ticks: state.tick,
    hash: hashOf(state),
  };
}
