import { refuse, type Outcome } from '../core/outcome';
import { lookup } from '../core/table';
import { settle } from '../effects/queue';
import { updateEnemies } from './actors/enemies';
import { updateHeroes } from './actors/heroes';
import { updateSoldiers } from './actors/soldiers';
import { updateTowers } from './actors/towers';
import { keepUp } from './actors/upkeep';
import type { Battle } from './battle';
import { advanceAreas } from './combat/areas';
import { advanceShots } from './combat/shots';
import type { BattleCommand, BattleRefusal, CommandType } from './commands';
import { advanceDare, watchDare } from './dares/dares';
import { countDeeds, watchDeeds } from './deeds/counting';
import type { BattleCatalogue } from './definitions';
import type { BattleEvent } from './events';
import { advanceBlasts } from './features/blasts';
import { feelGround } from './features/footing';
import { Field } from './field';
import { ageObstacles } from './ground/blockades';
import { advanceModules, fuelModules } from './modules/modules';
import { emptyState, openBattle } from './opening';
import { CARD_ORDERS } from './orders/cardOrders';
import { COMMISSION_ORDERS } from './orders/commissionOrders';
import { HERO_ORDERS } from './orders/heroOrders';
import type { OrderRules, Plan } from './orders/orderRule';
import { POTION_ORDERS } from './orders/potionOrders';
import { SHOP_ORDERS } from './orders/shopOrders';
import { TOWER_ORDERS } from './orders/towerOrders';
import { WAVE_ORDERS } from './orders/waveOrders';
import { advanceMarches } from './packs/march';
import type { BattleSetup } from './setup';
import { advanceLingering } from './shapes/lingering';
import { advanceGuard, CHALLENGE_ORDERS } from './showdown/challenge';
import { advanceTurn } from './waves/turns';
import { advanceWaves, judge } from './waves/waves';

const ORDERS: OrderRules<CommandType> = {
  ...WAVE_ORDERS,
  ...HERO_ORDERS,
  ...SHOP_ORDERS,
  ...CARD_ORDERS,
  ...POTION_ORDERS,
  ...TOWER_ORDERS,
  ...COMMISSION_ORDERS,
  ...CHALLENGE_ORDERS,
};

const NO_EVENTS: readonly BattleEvent[] = [];

function takeEvents(battle: Battle): readonly BattleEvent[] {
  const { events } = battle;
  if (events.length === 0) return NO_EVENTS;
  countDeeds(battle);
  battle.events = [];
  for (const event of events) battle.tally.count(event);
  return events;
}

export function createBattle(catalogue: BattleCatalogue, setup: BattleSetup): Battle {
  const battle = new Field(
    catalogue,
    setup,
    emptyState(setup, lookup(catalogue.maps, setup.mapId)),
  );
  openBattle(battle);
  takeEvents(battle);
  return battle;
}

function planOf<Type extends CommandType>(battle: Battle, command: BattleCommand<Type>): Plan {
  const { result, pick, showdown, piles } = battle.state;
  if (result) return 'battleOver';
  if (command.type === 'chooseCard') return ORDERS[command.type](battle, command);
  if (pick && command.type !== 'pick' && command.type !== 'giveUp') return 'pickOpen';
  if (showdown && command.type !== 'giveUp') return 'showdownOpen';
  if (piles.choice && command.type !== 'pick' && command.type !== 'giveUp') return 'choiceOpen';
  return ORDERS[command.type](battle, command);
}

/** Why a command would be refused, if it would. Asking changes nothing. */
export function refusalOf(battle: Battle, command: BattleCommand): BattleRefusal | undefined {
  const plan = planOf(battle, command);
  return typeof plan === 'string' ? plan : undefined;
}

/** A command applies at once, between ticks, so it works while the game is paused. */
export function applyCommand(
  battle: Battle,
  command: BattleCommand,
): Outcome<BattleEvent, BattleRefusal> {
  return followPlan(battle, planOf(battle, command));
}

/** Carries out a plan, and all that it sets off. */
export function followPlan(battle: Battle, plan: Plan): Outcome<BattleEvent, BattleRefusal> {
  if (typeof plan === 'string') return refuse(plan);
  plan();
  settle(battle);
  judge(battle);
  fuelModules(battle);
  watchDare(battle, 'command');
  return { ok: true, events: takeEvents(battle) };
}

/** Time stands still for a pick, a choice of card or a showdown, and for good once there is a result. */
export function isTimeStopped({ state }: Battle): boolean {
  return (
    state.piles.choice !== null ||
    state.pick !== null ||
    state.showdown !== null ||
    state.result !== null
  );
}

/** The timers that run on wave time, and stand still between waves. */
function advanceWaveTime(battle: Battle): void {
  if (battle.state.phase !== 'waveRunning') return;
  advanceTurn(battle);
  advanceAreas(battle);
  advanceLingering(battle);
  ageObstacles(battle);
  battle.kind.advance?.(battle);
}

function coolSkills({ state }: Battle): void {
  for (const slot of state.skills) slot.ticksLeft = Math.max(0, slot.ticksLeft - 1);
}

/** The stages of a tick, in order. What each sets off is settled before the next. */
const STAGES: readonly ((battle: Battle) => void)[] = [
  keepUp,
  feelGround,
  advanceWaves,
  advanceWaveTime,
  coolSkills,
  advanceModules,
  advanceDare,
  updateHeroes,
  updateSoldiers,
  updateTowers,
  advanceMarches,
  updateEnemies,
  advanceShots,
  advanceBlasts,
  advanceGuard,
];

/** Runs one tick and returns what happened in it. */
export function stepBattle(battle: Battle): readonly BattleEvent[] {
  if (isTimeStopped(battle)) return NO_EVENTS;
  for (const stage of STAGES) {
    stage(battle);
    settle(battle);
  }
  battle.state.tick += 1;
  judge(battle);
  fuelModules(battle);
  watchDare(battle, 'tick');
  watchDeeds(battle);
  return takeEvents(battle);
}
