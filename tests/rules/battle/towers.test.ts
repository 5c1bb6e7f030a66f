import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { figuresOf } from '../../../src/rules/battle/actors/towerFigures';
import { towerAt } from '../../../src/rules/battle/actors/towers';
import type { Battle } from '../../../src/rules/battle/battle';
import type { EnemyDef, TowerDef } from '../../../src/rules/battle/definitions';
import { applyCommand } from '../../../src/rules/battle/simulation';
import { summaryOf } from '../../../src/rules/battle/summary';
import { centreOf } from '../../../src/rules/core/geometry';
import { hashOf } from '../../../src/rules/core/hash';
import { battleOf, engage, only, order, run, tile, wave } from '../../support/battle';
import { ambush, raise, TOWERS } from '../../support/towers';

function buyAll(battle: Battle, def: TowerDef) {
  for (const { id } of def.abilities) order(battle, { type: 'buyAbility', slot: 0, abilityId: id });
}

test.each(TOWERS)('$id deals the damage a second that its menu shows', (def) => {
  const battle = ambush({ flying: false, detectRange: 0 });
  const tower = raise(battle, def.id);
  engage(battle);
  run(battle, 150);
  const { damagePerSecond, attacksPerSecond, soldiers } = figuresOf(battle, def, tower);
  const seconds = 12 / attacksPerSecond;
  const dealt = only(run(battle, Math.round(seconds * 30)), 'damaged').reduce(
    (sum, hit) => sum + hit.hpLost,
    0,
  );
  expect(dealt / seconds).toBeCloseTo(damagePerSecond * (soldiers?.count ?? 1));
});

test.each(TOWERS)(
  '$id hits fliers only if it is an archer or a mage, abilities and splash included',
  (def) => {
    const waves = [wave([{ enemyId: 'bat' }, { enemyId: 'dummy' }])];
    const battle = ambush({ damage: 1 }, 1, {
      waves,
      enemyScale: { hp: 10_000, damage: 100, gold: 0, exp: 0 },
    });
    raise(battle, def.id);
    buyAll(battle, def);
    const [bat] = engage(battle);
    bat!.castingUntil = Infinity;
    order(battle, { type: 'prioritise', slot: 0, priority: 'weakest' });
    run(battle, 600);
    expect(bat!.hp < bat!.maxHp).toBe(def.kind === 'archer' || def.kind === 'mage');
    expect(bat!.blockerId).toBeNull();
  },
);

describe.each([
  ['an ordinary enemy', {}, true],
  ['an elite', { elite: true }, false],
  ['a boss', { boss: true }, false],
])('%s', (_, rank, succumbs) => {
  test.each([
    ['marksman', 'snipers_shot'],
    ['arcanist', 'death_ray'],
  ])(`${succumbs ? 'falls to' : 'resists'} the instant kill of the %s`, (towerId, abilityId) => {
    const battle = ambush(rank);
    raise(battle, towerId);
    order(battle, { type: 'buyAbility', slot: 0, abilityId });
    const [enemy] = engage(battle);
    run(battle, 3000);
    expect(enemy!.state === 'dead').toBe(succumbs);
  });

  test(succumbs ? 'is knocked back' : 'resists forced movement', () => {
    const battle = ambush({ ...rank, speed: 8 });
    raise(battle, 'arcanist');
    order(battle, { type: 'buyAbility', slot: 0, abilityId: 'banishment' });
    const [enemy] = engage(battle);
    let farthest = 0;
    run(battle, 400, () => enemy!.travelled < (farthest = Math.max(farthest, enemy!.travelled)));
    expect(enemy!.travelled < farthest).toBe(succumbs);
  });
});

test('a tower shoots the enemy nearest its goal until it is told otherwise', () => {
  const waves = [wave([{ enemyId: 'orc' }, { enemyId: 'dummy' }])];
  const battle = ambush({}, 1, { waves, enemyScale: { hp: 1000, damage: 100, gold: 0, exp: 0 } });
  const tower = raise(battle, 'archer_1');
  const [walker, stander] = engage(battle);
  run(battle, 40);
  expect(tower.targetId).toBe(walker!.id);
  order(battle, { type: 'prioritise', slot: 0, priority: 'strongest' });
  run(battle, 40);
  expect(tower.targetId).toBe(stander!.id);
});

describe('a melee lock', () => {
  function held(enemy: Partial<EnemyDef> = {}, count = 1) {
    const battle = ambush({ speed: 40, ...enemy }, count);
    raise(battle, 'barracks_1');
    run(battle, 60);
    const enemies = engage(battle);
    run(battle, 10);
    return { battle, enemies, enemy: enemies[0]!, soldiers: [...battle.state.soldiers] };
  }

  test('stops one enemy for each soldier, and lets the rest by', () => {
    const { battle, enemies } = held({}, 4);
    const stopped = enemies.filter(({ state }) => state === 'blocked');
    const places = stopped.map(({ travelled }) => travelled);
    run(battle, 150);
    expect(new Set(stopped.map(({ blockerId }) => blockerId)).size).toBe(3);
    expect(stopped.map(({ travelled }) => travelled)).toEqual(places);
    expect(enemies.filter(({ state }) => state === 'moving')).toHaveLength(1);
  });

  test('frees the soldier when the enemy dies', () => {
    const { battle, enemy, soldiers } = held({ hp: 20 });
    run(battle, 600);
    expect(enemy.state).toBe('dead');
    expect(soldiers.map(({ heldId }) => heldId)).toEqual([null, null, null]);
  });

  test('frees the enemy when the soldiers die, and they return after their cooldown', () => {
    const { battle, enemy, soldiers } = held({ damage: 999, speed: 40 });
    run(battle, 600, () => soldiers.every(({ hp }) => hp === 0));
    expect(enemy).toMatchObject({ state: 'moving', blockerId: null });
    run(battle, 30 * CATALOGUE.towers.barracks_1!.garrison!.respawnSeconds + 1);
    expect(soldiers.map(({ hp, maxHp }) => hp === maxHp)).toEqual([true, true, true]);
  });

  test.each([
    ['sold', { type: 'sell', slot: 0 }],
    ['rallied away', { type: 'rally', slot: 0, point: centreOf(tile(3, 6)) }],
  ] as const)('frees the enemy when the barracks is %s', (_, command) => {
    const { battle, enemy } = held();
    expect(enemy.state).toBe('blocked');
    order(battle, command);
    run(battle, 60);
    expect(enemy).toMatchObject({ state: 'moving', blockerId: null });
  });
});

test('selling returns 0.6 of all that was spent, abilities included', () => {
  const battle = ambush();
  raise(battle, 'marksman');
  buyAll(battle, CATALOGUE.towers.marksman!);
  const spent = 5000 - battle.state.gold;
  order(battle, { type: 'sell', slot: 0 });
  expect(battle.state.gold).toBe(5000 - spent + Math.floor(spent * 0.6));
  expect(towerAt(battle, 0)).toBeUndefined();
});

test('towers standing at victory refund everything, where the mode packs them up', () => {
  const battle = ambush({ hp: 1 });
  const { spent } = raise(battle, 'mage_2');
  engage(battle);
  run(battle, 300);
  expect(summaryOf(battle)).toMatchObject({ victory: true, gold: 5000, tower_refund: spent });
});

test.each([
  [{ type: 'build', slot: 0, towerId: 'mage_1' }, 'slotTaken'],
  [{ type: 'build', slot: 9, towerId: 'mage_1' }, 'noSuchSlot'],
  [{ type: 'build', slot: 1, towerId: 'mage_2' }, 'notOffered'],
  [{ type: 'build', slot: 1, towerId: 'constructor' }, 'notOffered'],
  [{ type: 'build', slot: 1, towerId: 'mage_1' }, 'notEnoughGold'],
  [{ type: 'upgrade', slot: 0, towerId: 'barracks_2' }, 'levelLocked'],
  [{ type: 'upgrade', slot: 0, towerId: 'paladin_hall' }, 'notOffered'],
  [{ type: 'buyAbility', slot: 0, abilityId: 'holy_strike' }, 'notOffered'],
  [{ type: 'sell', slot: 1 }, 'noTower'],
  [{ type: 'rally', slot: 0, point: centreOf(tile(30, 9)) }, 'outOfRange'],
] as const)('%o is refused as %s and costs nothing', (command, reason) => {
  const battle = battleOf({
    gold: CATALOGUE.towers.barracks_1!.cost,
    towers: { maxLevel: 1, victoryRefund: 0 },
  });
  raise(battle, 'barracks_1');
  const before = hashOf(battle.state);
  expect(applyCommand(battle, command)).toEqual({ ok: false, reason });
  expect(hashOf(battle.state)).toBe(before);
});

test('a branch is final, and each of its abilities is sold once', () => {
  const battle = ambush();
  raise(battle, 'thornwood');
  buyAll(battle, CATALOGUE.towers.thornwood!);
  expect(applyCommand(battle, { type: 'upgrade', slot: 0, towerId: 'marksman' })).toMatchObject({
    reason: 'notOffered',
  });
  expect(
    applyCommand(battle, { type: 'buyAbility', slot: 0, abilityId: 'venom_tips' }),
  ).toMatchObject({ reason: 'alreadyOwned' });
});

const ABILITIES = TOWERS.flatMap((def) => def.abilities.map(({ id }) => [id, def.id]));

test.each(ABILITIES)('%s changes what happens', (abilityId, towerId) => {
  const outcome = (bought: boolean) => {
    const battle = ambush({ hp: 3000, armour: 40, damage: 8, speed: 4 }, 6);
    raise(battle, towerId);
    if (bought) order(battle, { type: 'buyAbility', slot: 0, abilityId });
    engage(battle);
    run(battle, 900);
    return [...battle.state.enemies, ...battle.state.soldiers].map(({ hp, x }) => [hp, x]);
  };
  expect(outcome(true)).not.toEqual(outcome(false));
});

test("buying Venom Tips leaves Grasping Roots' cooldown running", () => {
  const battle = ambush({ detectRange: 0 });
  raise(battle, 'thornwood');
  order(battle, { type: 'buyAbility', slot: 0, abilityId: 'grasping_roots' });
  engage(battle);
  const rootsIn = (ticks: number) =>
    only(run(battle, ticks), 'damaged').filter(({ kind }) => kind === 'effect');
  const [first] = rootsIn(30);
  order(battle, { type: 'buyAbility', slot: 0, abilityId: 'venom_tips' });
  expect(rootsIn(300).map(({ tick }) => tick - first!.tick)).toEqual([9 * 30]);
});

test.each(TOWERS.filter(({ weapon }) => weapon))('the shot of a sold $id still lands', (def) => {
  function firstHit(isSold: boolean) {
    const battle = ambush({ detectRange: 0 });
    const tower = raise(battle, def.id);
    engage(battle);
    run(battle, 30, () => battle.state.shots.length > 0);
    if (isSold) order(battle, { type: 'sell', slot: 0 });
    const [hit] = only(run(battle, 60), 'damaged');
    expect(battle.units.has(tower.id)).toBe(!isSold);
    return hit;
  }
  expect(firstHit(true)).toEqual({ ...firstHit(false), kind: 'attack' });
});
