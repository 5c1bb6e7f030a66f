import { fromPixels, type Point } from '../../core/geometry';
import { percentOf, raisedBy } from '../../core/numbers';
import { rollBetween } from '../../core/random';
import { lookup } from '../../core/table';
import { enlist, takeId, type Battle } from '../battle';
import { refreshUnit } from '../combat/refresh';
import type { SpawnEntry } from '../definitions';
import { pointOnTrack } from '../ground/lanes';
import { trackAt } from '../ground/terrain';
import { fallIn } from '../packs/muster';
import { createBody, isFixture, NEVER, NO_WAVE, placeAt, type Enemy } from '../units';

/** How far from the middle of its lane an enemy may walk. */
const SPREAD = fromPixels(26);

type Lineage = Pick<
  Enemy,
  'waveIndex' | 'lane' | 'summoned' | 'parentDefId' | 'mutations' | 'travelled'
>;

function spawn(battle: Battle, enemyId: string, at: Point, lineage: Lineage): Enemy {
  const { state } = battle;
  const def = lookup(battle.catalogue.enemies, enemyId);
  const spread = def.boss ? 0 : SPREAD;
  const offset = {
    x: rollBetween(state.random, -spread, spread),
    y: rollBetween(state.random, -spread, spread),
  };
  const enemy = enlist<Enemy>(battle, state.enemies, {
    kind: 'enemy',
    ...createBody(takeId(battle), 'foe', at, 1),
    defId: enemyId,
    waveIndex: lineage.waveIndex,
    lane: lineage.lane,
    summoned: lineage.summoned,
    parentDefId: lineage.parentDefId,
    mutations: lineage.mutations,
    spawnedAt: state.tick,
    offset,
    post: null,
    state: 'moving',
    blockerId: null,
    travelled: lineage.travelled,
    toGoal: trackAt(battle.terrain, lineage.lane).length - lineage.travelled,
    visitedDetourId: null,
    castingUntil: NEVER,
    phase: 0,
    brokenPowers: [],
    rageSeconds: 0,
    reachedBase: false,
    speed: 0,
    attackRange: 0,
    detectRange: 0,
  });
  refreshUnit(battle, enemy);
  const scale = battle.setup.enemyScale;
  const hp = percentOf(def.hp, def.boss ? (scale.bossHp ?? scale.hp) : scale.hp);
  enemy.maxHp = Math.max(1, raisedBy(hp, enemy.modifiers.maxHpPercent ?? 0));
  enemy.hp = enemy.maxHp;
  battle.route.leap(battle, enemy, { x: at.x + offset.x, y: at.y + offset.y });
  placeAt(enemy, enemy);
  battle.emit({ type: 'spawned', unitId: enemy.id, enemyId, lane: enemy.lane });
  return enemy;
}

/** A boss brings patterns of its own, so the wave's mutations fall on its escort alone. */
export function spawnAtPortal(battle: Battle, entry: SpawnEntry, waveIndex: number): void {
  const { enemyId, lane } = entry;
  const { boss } = lookup(battle.catalogue.enemies, enemyId);
  const mutations = boss ? [] : (battle.setup.waves[waveIndex]?.mutations ?? []);
  const portal = pointOnTrack(trackAt(battle.terrain, lane), 0);
  const lineage = { waveIndex, lane, mutations, summoned: false, parentDefId: null, travelled: 0 };
  const enemy = spawn(battle, enemyId, portal, lineage);
  if (entry.place) fallIn(battle, enemy, entry.place, portal);
}

/** One that comes out of the field itself. It joins the latest wave, and pays nothing. */
export function spawnStray(battle: Battle, enemyId: string, at: Point): Enemy {
  const waveIndex = battle.state.waves.length - 1;
  const lineage = { lane: 0, mutations: [], summoned: true, parentDefId: null, travelled: 0 };
  return spawn(battle, enemyId, at, { ...lineage, waveIndex });
}

/** It pays nothing when it breaks. */
export function placeFixture(battle: Battle, enemyId: string, at: Point): Enemy {
  const lineage = {
    waveIndex: NO_WAVE,
    lane: 0,
    mutations: [],
    summoned: true,
    parentDefId: null,
    travelled: 0,
  };
  const fixture = spawn(battle, enemyId, at, lineage);
  placeAt(fixture, at);
  return fixture;
}

/** Offspring and summons belong to their parent's wave, or a fixture's to the latest, and start where it stands. */
export function spawnOffspring(
  battle: Battle,
  parent: Enemy,
  { enemyId, count }: { readonly enemyId: string; readonly count: number },
): Enemy[] {
  const waveIndex = isFixture(parent) ? battle.state.waves.length - 1 : parent.waveIndex;
  const lineage = {
    ...parent,
    waveIndex,
    summoned: true,
    parentDefId: parent.defId,
    mutations: [],
  };
  return Array.from({ length: count }, () => spawn(battle, enemyId, parent, lineage));
}
