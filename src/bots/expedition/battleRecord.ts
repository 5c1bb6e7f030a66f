import type { Battle } from '../../rules/battle/battle';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { enemiesInSquare, enemiesInTowerRange } from '../../rules/battle/combat/targeting';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { KindId } from '../../rules/battle/kinds/battleKind';
import type { BattleSetup } from '../../rules/battle/setup';
import { isAlive } from '../../rules/effects/combatant';
import { playBattle, type PlayedBattle } from '../battle/playBattle';
import type { Policy } from '../battle/policy';

/** How one battle of an Expedition went. */
export interface BattleRecord {
  /** A boss's battle counts as a `hold`. */
  readonly kind: Exclude<KindId, 'boss'>;
  readonly map_id: string;
  readonly boss_id: string | null;
  readonly won: boolean;
  readonly seconds: number;
  /** The time with no enemy in range of any hero or tower. */
  readonly quiet_seconds: number;
  /** The HP that blows took from the wagon, as a share of its maximum, from 0 to 1. */
  readonly wagon_lost: number;
  readonly heroes_fallen: number;
  /** Plays and discards on the field. */
  readonly card_actions: number;
  readonly showdowns: number;
}

function isQuiet(battle: Battle): boolean {
  const { heroes, towers } = battle.state;
  return (
    !heroes.some((hero) => isAlive(hero) && enemiesInSquare(battle, hero).length > 0) &&
    !towers.some((tower) => enemiesInTowerRange(battle, tower).length > 0)
  );
}

function secondsOf(ticks: number): number {
  return Math.round((10 * ticks) / TICKS_PER_SECOND) / 10;
}

function bossIdOf({ enemies }: BattleCatalogue, { waves }: BattleSetup): string | null {
  const entries = waves.flatMap((wave) => wave.entries);
  return entries.find(({ enemyId }) => enemies[enemyId]?.role === 'boss')?.enemyId ?? null;
}

/** Plays a battle to its end, and keeps a record of it. */
export function playOnRecord(
  catalogue: BattleCatalogue,
  setup: BattleSetup,
  policy: Policy,
): PlayedBattle & { readonly record: BattleRecord } {
  const fallenIds = new Set<number>();
  let quietTicks = 0;
  let wagonDamage = 0;
  const played = playBattle(catalogue, setup, policy, {
    beforeTick(battle) {
      if (isQuiet(battle)) quietTicks += 1;
    },
    hear(event) {
      if (event.type === 'heroDown') fallenIds.add(event.unitId);
      if (event.type === 'baseHurt') wagonDamage += event.amount;
    },
  });
  const { summary, log } = played;
  const cardActions = log.filter(({ command }) => ['playCard', 'discard'].includes(command.type));
  const record: BattleRecord = {
    kind: setup.kind === 'boss' ? 'hold' : setup.kind,
    map_id: setup.mapId,
    boss_id: bossIdOf(catalogue, setup),
    won: summary.victory,
    seconds: secondsOf(summary.ticks),
    quiet_seconds: secondsOf(quietTicks),
    wagon_lost: Math.min(1, Math.round((1000 * wagonDamage) / setup.objective.maxHealth) / 1000),
    heroes_fallen: fallenIds.size,
    card_actions: cardActions.length,
    showdowns: summary.showdowns,
  };
  return { ...played, record };
}
