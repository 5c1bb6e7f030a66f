import { describe, expect, it } from 'vitest';
import { toWorld } from '../../src/play/battle/camera';
import { playerInput } from '../../src/play/battle/fieldInput';
import { centreOf } from '../../src/rules/core/geometry';
import { Gestures } from '../../src/stage/input/gestures';
import { panByKeys } from '../../src/stage/input/panByKeys';
import { onScreen, openSession } from '../support/battleSession';

const at = (x: number, y: number, id = 1) => ({ id, at: { x, y } });

/** Tile 10, 11 is at 300, 288 on its screen. */
const OPENING_CAMERA = { ...openSession().controls.get().camera, x: 16, y: 80, zoom: 1 };

function field() {
  const session = openSession();
  const hero = session.battle.state.heroes[0]!;
  session.controls.select({ kind: 'hero', unitId: hero.id });
  session.controls.set({ camera: OPENING_CAMERA });
  return {
    session,
    hero,
    gestures: new Gestures(session, playerInput(session), 10),
    camera: () => session.controls.get().camera,
  };
}

describe('a finger', () => {
  it('that barely moves is a tap, which moves the hero', () => {
    const { gestures, hero, camera } = field();
    gestures.down(at(300, 288), 'finger');
    gestures.move(at(304, 290));
    gestures.up(at(304, 290));
    expect(hero.path.at(-1)).toEqual({ column: 10, row: 11 });
    expect(camera()).toBe(OPENING_CAMERA);
  });

  it('that drags takes the ground with it, and gives no order', () => {
    const { gestures, session, camera } = field();
    gestures.down(at(300, 288), 'finger');
    gestures.move(at(300, 200));
    gestures.up(at(300, 200));
    expect(toWorld(camera(), { x: 300, y: 200 })).toEqual(
      toWorld(OPENING_CAMERA, { x: 300, y: 288 }),
    );
    expect(session.commands).toEqual([]);
  });

  it('and a second one pinch, with the ground staying under both', () => {
    const { gestures, session, camera } = field();
    gestures.down(at(500, 300), 'finger');
    gestures.down(at(700, 300, 2), 'finger');
    gestures.move(at(750, 300, 2));
    gestures.up(at(750, 300, 2));
    gestures.up(at(500, 300));
    expect(camera().zoom).toBeCloseTo(0.8);
    expect(toWorld(camera(), { x: 500, y: 300 }).x).toBeCloseTo(516);
    expect(session.commands).toEqual([]);
  });
});

describe.each(['left', 'finger'] as const)('a hero pressed by %s', (press) => {
  function pressed() {
    const { session, gestures, hero, camera } = field();
    session.controls.select(null);
    const on = { id: 1, at: onScreen(session, hero, 20) };
    gestures.down(on, press);
    return { session, gestures, hero, camera, on };
  }

  it('and dragged walks there, and is not selected', () => {
    const { session, gestures, hero, camera } = pressed();
    gestures.move(at(304, 290));
    gestures.up(at(304, 290));
    expect(hero.path.at(-1)).toEqual({ column: 10, row: 11 });
    expect(session.controls.get()).toMatchObject({ selection: null, draggedHeroId: null });
    expect(camera()).toBe(OPENING_CAMERA);
  });

  it('and let go is selected, and stays put', () => {
    const { session, gestures, hero, on } = pressed();
    gestures.up(on);
    expect(session.controls.get().selection).toEqual({ kind: 'hero', unitId: hero.id });
    expect(session.commands).toEqual([]);
  });

  it('stays put if a second press interrupts the drag', () => {
    const { session, gestures } = pressed();
    gestures.move(at(300, 288));
    gestures.down(at(500, 288, 2), 'finger');
    gestures.up(at(300, 288));
    expect(session.commands).toEqual([]);
  });
});

describe('the camera', () => {
  it('comes closer on wheel up, as far for a trackpad as for a wheel', () => {
    const [wheel, trackpad] = [field(), field()];
    wheel.gestures.wheel({ x: 640, y: 300 }, -100);
    for (let step = 0; step < 25; step += 1) trackpad.gestures.wheel({ x: 640, y: 300 }, -4);
    expect(wheel.camera().zoom).toBeLessThan(1);
    expect(trackpad.camera().zoom).toBeCloseTo(wheel.camera().zoom);
  });

  it('pans by the keys that are held, while paused too', () => {
    const { session, camera } = field();
    session.setPaused(true);
    panByKeys(session.controls, (action) => action === 'panDown', 50);
    expect(camera()).toEqual({ ...OPENING_CAMERA, y: OPENING_CAMERA.y + 30, isFollowing: false });
  });
});

describe('a rally flag', () => {
  function barracks() {
    const { session, gestures } = field();
    session.send({ type: 'build', slot: 0, towerId: 'barracks_1' });
    session.controls.select({ kind: 'slot', slot: 0 });
    const tower = session.battle.state.towers[0]!;
    const site = session.battle.map.slots[0]!;
    const goal = centreOf({ column: site.column + 1, row: 10 });
    const flag = { id: 1, at: onScreen(session, tower.rally, 10) };
    return { session, gestures, tower, goal, flag, there: { id: 1, at: onScreen(session, goal) } };
  }

  it('is dragged', () => {
    const { gestures, tower, goal, flag, there } = barracks();
    gestures.down(flag, 'left');
    gestures.move(there);
    gestures.up(there);
    expect(tower.rally).toEqual(goal);
  });

  it('is clicked, and then its new place', () => {
    const { gestures, tower, goal, flag, there } = barracks();
    gestures.down(flag, 'left');
    gestures.up(flag);
    gestures.move(there);
    gestures.down(there, 'left');
    expect(tower.rally).toEqual(goal);
  });

  it('stays where it was when dragged out of range', () => {
    const { session, gestures, tower, flag } = barracks();
    const { rally } = tower;
    gestures.down(flag, 'finger');
    gestures.move(at(1200, 288));
    gestures.up(at(1200, 288));
    expect([tower.rally, session.controls.get().aim]).toEqual([rally, null]);
  });
});
