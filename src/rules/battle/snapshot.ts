import type { Battle } from './battle';
import type { BattleCatalogue } from './definitions';
import { Field } from './field';
import type { BattleKpi } from './kpi';
import type { BattleSetup } from './setup';
import type { BattleState } from './state';
import { inCommonShape } from './unitShape';

interface Snapshot {
  readonly state: BattleState;
  readonly kpi: BattleKpi;
}

/** All of a battle that its setup does not give, as text. Take it once the first wave has begun. */
export function snapshotOf({ state, tally }: Battle): string {
  return JSON.stringify({ state, kpi: tally.kpi } satisfies Snapshot);
}

/** The battle that a snapshot was taken of. The text is trusted, so check it first. */
export function restoreBattle(
  catalogue: BattleCatalogue,
  setup: BattleSetup,
  snapshot: string,
): Battle {
  const { state, kpi } = JSON.parse(snapshot) as Snapshot;
  const battle = new Field(catalogue, setup, {
    ...state,
    base: inCommonShape(state.base),
    heroes: state.heroes.map(inCommonShape),
    enemies: state.enemies.map(inCommonShape),
    soldiers: state.soldiers.map(inCommonShape),
    towers: state.towers.map(inCommonShape),
    soldTowers: state.soldTowers.map(inCommonShape),
    blockades: state.blockades.map(inCommonShape),
  });
  Object.assign(battle.tally.kpi, kpi);
  battle.tally.watchOnly(state.enemies);
  return battle;
}
