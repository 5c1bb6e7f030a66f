import { fromPixels, type Point } from '../../core/geometry';
import { lookup } from '../../core/table';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import { giveBuff } from '../combat/refresh';
import { placeAt, type Enemy } from '../units';
import type { PackPlace } from './definitions';
import type { March } from './marchState';
import { formRank, placeInRank } from './rank';

function marchOf({ state }: Battle, waveIndex: number, serial: number): March {
  const known = state.marches.find(
    (each) => each.waveIndex === waveIndex && each.serial === serial,
  );
  if (known) return known;
  const march = { waveIndex, serial, isRunning: true, ranks: [] };
  state.marches.push(march);
  return march;
}

/** Stands an enemy that has just appeared in its pack. The first of a rank forms it at `at`. */
export function fallIn(battle: Battle, enemy: Enemy, place: PackPlace, at: Point): void {
  const { packs, enemies, battleTuning } = battle.catalogue;
  const { fileGap, drillSeconds } = battleTuning.march;
  const pack = lookup(packs, place.packId);
  const { enemyIds, drill } = pack.ranks[place.rank] ?? { enemyIds: [enemy.defId] };
  const { ranks } = marchOf(battle, enemy.waveIndex, place.serial);
  const flies = enemyIds.every((id) => lookup(enemies, id).flying);
  const known = place.file > 0 ? ranks.at(-1) : undefined;
  const rank = known ?? formRank(battle, at, flies);
  if (!known) ranks.push(rank);

  const across = fromPixels((place.file - (enemyIds.length - 1) / 2) * fileGap);
  rank.members.push({ id: enemy.id, across });
  placeAt(enemy, placeInRank(battle, rank, enemy, across));
  if (!drill) return;
  const until = battle.state.tick + ticksOf(drillSeconds);
  giveBuff(battle, enemy, { origin: { kind: 'enemy', id: enemy.defId }, modifiers: drill, until });
}
