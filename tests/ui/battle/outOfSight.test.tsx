import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { coveredBy, panned } from '../../../src/play/battle/camera';
import { followWagon } from '../../../src/play/battle/followWagon';
import { outOfSight } from '../../../src/play/battle/outOfSight';
import { moveWagon } from '../../../src/rules/battle/ground/wagon';
import { centreOf } from '../../../src/rules/core/geometry';
import { placeArrows } from '../../../src/ui/battle/overlays/placeArrows';
import { engage, heroEntry, setupOf, tile, wave } from '../../support/battle';
import { onScreen, openSession } from '../../support/battleSession';
import { button, renderBattle } from '../../support/hud';

describe('following the wagon', () => {
  function watched() {
    const session = openSession();
    const follow = followWagon(session);
    return {
      controls: session.controls,
      roll: (column: number) => moveWagon(session.battle, centreOf(tile(column, 11))),
      /** Where the wagon is on the screen after two seconds. */
      settle() {
        for (let frame = 0; frame < 120; frame += 1) follow(16);
        return onScreen(session, session.battle.state.base);
      },
    };
  }
  const near = (x: number, y: number) => ({
    x: expect.closeTo(x, -0.5),
    y: expect.closeTo(y, -0.5),
  });

  it('goes on until the player pans, and again once the camera is sent back', () => {
    const { controls, roll, settle } = watched();
    roll(23);
    expect(settle()).toEqual(near(640, 324));
    controls.set({ camera: panned(controls.get().camera, { x: -40, y: 0 }) });
    roll(25);
    expect(settle()).toEqual(near(760, 324));
    controls.set({ camera: { ...controls.get().camera, isFollowing: true } });
    expect(settle()).toEqual(near(640, 324));
  });

  it('keeps still as the hero interface opens, and leaves it out once the wagon rolls', () => {
    const { controls, roll, settle } = watched();
    settle();
    controls.set({ camera: coveredBy(controls.get().camera, 180) });
    expect(settle()).toEqual(near(640, 324));
    roll(21);
    expect(settle()).toEqual(near(640, 234));
  });

  it('has a button and a key, offered only after a pan', async () => {
    const { user, session } = renderBattle({});
    const { controls } = session;
    const pan = () =>
      act(() => controls.set({ camera: panned(controls.get().camera, { x: 9, y: 0 }) }));
    expect(screen.queryByRole('button', { name: 'Back to the wagon' })).toBeNull();
    pan();
    await user.click(button('Back to the wagon'));
    expect(controls.get().camera.isFollowing).toBe(true);
    pan();
    await user.keyboard('c');
    expect(controls.get().camera.isFollowing).toBe(true);
  });
});

describe('arrows at the edge', () => {
  it('count the enemies in each direction, under the face of the toughest', () => {
    const waves = [wave([{}, {}, { enemyId: 'orc' }, {}, {}])];
    const { battle, scene, controls } = openSession(
      setupOf({ waves, heroes: [heroEntry('human:warrior', tile(23, 11))] }),
    );
    engage(battle, tile(1, 11), tile(1, 12), tile(2, 11), tile(39, 11), tile(12, 11));
    expect(outOfSight(scene, controls.get().camera, 590)).toMatchObject([
      { kind: 'foes', enemyId: 'orc', count: 3 },
      { kind: 'foes', enemyId: 'goblin', count: 1 },
    ]);
  });

  it('point at a hero behind the open interface, and at a sought mark', () => {
    const { scene, controls } = openSession(
      setupOf({ heroes: [heroEntry('human:warrior', tile(9, 18))] }),
    );
    const { camera } = controls.get();
    const flag = { ...centreOf(tile(0, 0)), look: 'flag' };
    const marked = { ...scene, marks: () => [flag, { ...flag, isSought: true }] };
    const kinds = (covered: number) =>
      outOfSight(marked, coveredBy(camera, covered), 590 - covered).map(({ kind }) => kind);
    expect(kinds(0)).toEqual(['mark']);
    expect(kinds(180)).toEqual(['hero', 'mark']);
  });

  it('keep inside the clear field, and off a plaque and each other', () => {
    const room = { left: 80, top: 100, width: 1000, height: 400 };
    const plaque = { left: 0, top: 170, width: 100, height: 60 };
    const west = { at: { x: -200, y: 300 } };
    const [first, second] = placeArrows([west, west], room, [plaque], { side: 50, reach: 32 });
    expect([first!.x, second!.x]).toEqual([32, 32]);
    expect(Math.min(first!.y, second!.y)).toBeLessThanOrEqual(145);
    expect(Math.max(first!.y, second!.y)).toBeGreaterThanOrEqual(255);
    expect(Math.abs(first!.turn)).toBeGreaterThan(160);
  });
});
