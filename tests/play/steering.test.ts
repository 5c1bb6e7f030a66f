import { expect, it } from 'vitest';
import { createSteering, STEERING_GAP_TICKS } from '../../src/play/battle/steering';
import { tileAt } from '../../src/rules/core/geometry';
import { tile } from '../support/battle';
import { openSession } from '../support/battleSession';

const AT_REST = { x: 0, y: 0 };

function steered() {
  const session = openSession();
  const hero = session.battle.state.heroes[0]!;
  const steer = createSteering(session);
  function hold(ticks: number, tiltAt: (tick: number) => { x: number; y: number }) {
    for (let tick = 0; tick < ticks; tick += 1) {
      steer(hero.id, tiltAt(tick));
      session.runTo(session.battle.state.tick + 1);
    }
  }
  return { session, hero, steer, hold };
}

it('walks a hero for as long as a wobbling stick is held, with few orders', () => {
  const { session, hero, hold } = steered();
  hold(90, (tick) => ({ x: -1, y: tick % 2 ? 0.1 : -0.1 }));
  const { column } = tileAt(hero);
  expect(column).toBeLessThan(14);
  hold(60, () => AT_REST);
  expect(column - tileAt(hero).column).toBeLessThanOrEqual(2);
  expect(session.commands.length).toBeLessThanOrEqual(4);
});

it('limits the orders of a stick that is spun, and gives one at most while time stands still', () => {
  const { session, hero, steer, hold } = steered();
  const spin = (turn: number) => ({ x: Math.cos(turn), y: Math.sin(turn) });
  for (let frame = 0; frame < 100; frame += 1) steer(hero.id, spin(frame));
  expect(session.commands).toHaveLength(1);
  hold(30 * STEERING_GAP_TICKS, spin);
  expect(session.commands.length).toBeLessThanOrEqual(31);
});

it('does not halt a hero who has had another order since', () => {
  const { session, hero, hold } = steered();
  hold(2, () => ({ x: -1, y: 0 }));
  session.send({ type: 'move', unitId: hero.id, tile: tile(23, 14) });
  hold(20, () => AT_REST);
  expect(hero.path.at(-1)).toEqual(tile(23, 14));
});
