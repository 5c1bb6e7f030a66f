import { expect, it } from 'vitest';
import { dangerView } from '../../src/play/battle/views/dangerView';
import { battleOf, engage, heroEntry, tile, wave } from '../support/battle';

function skirmish(boss = false) {
  return battleOf({
    waves: [wave([{}], { boss })],
    heroes: [heroEntry('human:warrior', tile(17, 11))],
  });
}

it('is nothing on an empty field, however hurt the wagon', () => {
  const battle = skirmish();
  battle.state.base.hp = 1;
  expect(dangerView(battle)).toBe(0);
});

it('rises as an enemy nears, and as the wagon and the heroes are hurt', () => {
  const battle = skirmish();
  const [enemy] = engage(battle, tile(1, 1));
  const { base, heroes } = battle.state;
  const dangers = [dangerView(battle)];
  for (const worsen of [
    () => Object.assign(enemy!, { x: base.x, y: base.y }),
    () => (base.hp = base.maxHp / 2),
    () => (heroes[0]!.hp = 0),
  ]) {
    worsen();
    dangers.push(dangerView(battle));
  }
  expect(dangers).toEqual([15, 20, 43, 83]);
});

it('rises with each phase of a boss, to 100 at most', () => {
  const battle = skirmish(true);
  const [boss] = engage(battle, tile(1, 1));
  const dangers = [0, 1, 2, 9].map((phase) => {
    boss!.phase = phase;
    return dangerView(battle);
  });
  expect(dangers).toEqual([40, 55, 70, 100]);
});
