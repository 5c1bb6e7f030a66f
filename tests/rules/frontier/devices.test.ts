import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { deviceAt } from '../../../src/play/battle/picking';
import { pixelOf } from '../../../src/play/battle/camera';
import { skillsView } from '../../../src/play/battle/views/skillViews';
import { ticksOf } from '../../../src/rules/battle/clock';
import { createBattle, refusalOf } from '../../../src/rules/battle/simulation';
import { centreOf, fromPixels, isWithin } from '../../../src/rules/core/geometry';
import { stageSetupOf } from '../../../src/rules/frontier/stageBattle';
import { only, order, run, wave } from '../../support/battle';
import { attemptAt, progressWith, STAGE_IDS } from '../../support/frontier';

const WITH_DEVICES = STAGE_IDS.filter((id) => CATALOGUE.maps[id]!.device);

/** One enemy walks a lane past one tower and no hero, until it is at the device's aim. */
function approach(stageId: string, enemyId = 'orc', lane = 0) {
  const setup = stageSetupOf(CATALOGUE, progressWith(), attemptAt(stageId));
  const { skillId, aim } = CATALOGUE.maps[stageId]!.device!;
  const battle = createBattle(CATALOGUE, {
    ...setup,
    heroes: setup.heroes.map((entry) => ({ ...entry, tile: { column: 0, row: 11 } })),
    enemyScale: { ...setup.enemyScale, hp: 5000 },
    waves: [wave([{ enemyId, lane }])],
  });
  order(battle, { type: 'build', slot: 0, towerId: 'archer_1' });
  order(battle, { type: 'callWave' });
  const reach = fromPixels({ alarm_bell: 160, sluice: 130, war_drum: 9000 }[skillId] ?? 50);
  run(battle, ticksOf(90), () =>
    battle.state.enemies.some((enemy) => isWithin(enemy, centreOf(aim), reach)),
  );
  return { battle, enemy: battle.state.enemies[0]!, work: { type: 'cast', skillId } as const };
}

function fateOf(stageId: string, isWorked: boolean, enemyId?: string) {
  const { battle, enemy, work } = approach(stageId, enemyId, stageId === 'cinder_split' ? 1 : 0);
  if (isWorked) order(battle, work);
  run(battle, ticksOf(7));
  return { hp: enemy.hp, x: enemy.x, y: enemy.y, lane: enemy.lane };
}

it.each(WITH_DEVICES)('the device of %s changes what becomes of an enemy', (stageId) => {
  expect(fateOf(stageId, true)).not.toEqual(fateOf(stageId, false));
});

it('lets a flier over the toll gate', () => {
  expect(fateOf('toll_road', true, 'bat')).toEqual(fateOf('toll_road', false, 'bat'));
});

it('sends an enemy the long way round a raised drawbridge, and still to the exit', () => {
  const { battle, enemy, work } = approach('spider_deep');
  const before = enemy.toGoal;
  order(battle, work);
  run(battle, 2);
  expect(enemy.toGoal).toBeGreaterThan(before);
  expect(only(run(battle, ticksOf(90)), 'leaked')).toHaveLength(1);
});

it('lands at its own place whatever it is aimed at, and then rests', () => {
  const { battle, work } = approach('wreck_bay');
  order(battle, { ...work, point: centreOf({ column: 3, row: 8 }) });
  expect(battle.state.areas).toMatchObject([{ start: centreOf(battle.map.device!.aim) }]);
  expect(refusalOf(battle, work)).toBe('onCooldown');
});

it.each(WITH_DEVICES)(
  'the device of %s takes a click, and the fifth key with no aiming',
  (stageId) => {
    const battle = createBattle(
      CATALOGUE,
      stageSetupOf(CATALOGUE, progressWith(), attemptAt(stageId)),
    );
    const { skillId, tile } = battle.map.device!;
    order(battle, { type: 'callWave' });
    expect(deviceAt(battle, pixelOf(centreOf(tile)))).toBe(skillId);
    expect(skillsView(battle)[4]).toMatchObject({ skillId, needsAiming: false });
  },
);
