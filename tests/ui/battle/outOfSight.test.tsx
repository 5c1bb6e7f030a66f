import { act, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { coveredBy, panned, pointOf, resized, toWorld } from '../../../src/play/battle/camera';
import { followWagon } from '../../../src/play/battle/followWagon';
import { outOfSight } from '../../../src/play/battle/outOfSight';
import { showGoal } from '../../../src/play/battle/showGoal';
import { sizeOf } from '../../../src/rules/battle/fieldMap';
import { moveWagon } from '../../../src/rules/battle/ground/wagon';
import { centreOf } from '../../../src/rules/core/geometry';
import { placeClear } from '../../../src/ui/battle/overlays/placeClear';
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

  it('leaves the hero interface out of the view once the wagon rolls', () => {
    const { controls, roll, settle } = watched();
    settle();
    controls.set({ camera: coveredBy(controls.get().camera, 180) });
    expect(settle()).toEqual(near(640, 324));
    roll(21);
    expect(settle()).toEqual(near(640, 264));
  });

  it('lifts the wagon clear as the hero interface opens, and stays there when it closes', () => {
    const { session, select, state } = renderBattle({
      heroes: [heroEntry('human:warrior', tile(17, 9))],
    });
    const height = vi.spyOn(HTMLElement.prototype, 'offsetHeight', 'get').mockReturnValue(180);
    select({ kind: 'hero', unitId: state.heroes[0]!.id });
    height.mockRestore();
    expect(onScreen(session, state.base)).toEqual(near(640, 264));
    select(null);
    expect(onScreen(session, state.base)).toEqual(near(640, 264));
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
  const nothingCovers = () => false;

  it('count the enemies in each direction, under the face of the toughest', () => {
    const waves = [wave([{}, {}, { enemyId: 'orc' }, {}, {}])];
    const { battle, scene, controls } = openSession(
      setupOf({ waves, heroes: [heroEntry('human:warrior', tile(23, 11))] }),
    );
    engage(battle, tile(1, 11), tile(1, 12), tile(2, 11), tile(39, 11), tile(12, 11));
    expect(outOfSight(scene, controls.get().camera, nothingCovers)).toMatchObject([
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
      outOfSight(marked, coveredBy(camera, covered), nothingCovers).map(({ kind }) => kind);
    expect(kinds(0)).toEqual(['mark']);
    expect(kinds(180)).toEqual(['hero', 'mark']);
  });

  it('point at a goal whose top shows over the hand, but not its foot', () => {
    const session = openSession(setupOf({ heroes: [heroEntry('human:warrior', tile(23, 11))] }));
    const house = { ...centreOf(tile(20, 16)), look: 'houseCalling', isSought: true };
    const scene = { ...session.scene, marks: () => [house] };
    const foot = onScreen(session, house).y;
    const withHandFrom = (top: number) =>
      outOfSight(scene, session.controls.get().camera, ({ y }) => y >= top);
    expect(withHandFrom(foot + 5)).toEqual([]);
    expect(withHandFrom(foot - 5)).toMatchObject([{ kind: 'mark', look: 'houseCalling' }]);
  });

  it('keep their place by a goal when a wave’s plaque wants it too', () => {
    const { session, give, run } = renderBattle({});
    const { camera } = session.controls.get();
    const plaque = screen.getAllByRole('group', { name: 'Next wave' })[0]!.style;
    const beside = toWorld(camera, { x: -60, y: parseFloat(plaque.top) + 40 });
    session.scene.marks = () => [{ ...pointOf(beside), look: 'houseCalling', isSought: true }];
    const arrowPlace = () => button(/Show the goal/).parentElement!.style.translate;
    run(0);
    const withPlaque = arrowPlace();
    give({ type: 'callWave' });
    expect(screen.queryByRole('group', { name: 'Next wave' })).toBeNull();
    expect(arrowPlace()).toBe(withPlaque);
  });

  it('take the camera to a goal when pressed, and offer the way back', async () => {
    const { user, session, run } = renderBattle({});
    const house = { ...centreOf(tile(1, 11)), look: 'houseCalling', isSought: true };
    session.scene.marks = () => [house];
    run(0);
    await user.click(button(/Show the goal/));
    expect(onScreen(session, house).x).toBeGreaterThan(100);
    expect(screen.queryByRole('button', { name: /Show the goal/ })).toBeNull();
    expect(button('Back to the wagon')).toBeVisible();
  });

  it.each([0, 106])(
    'lift a goal on the last row over a phone’s hand and %i px of panel',
    (covered) => {
      const [width, height, hand] = [667, 375, 96];
      const session = openSession(setupOf({ kind: 'breakdown' }));
      const { controls, scene } = session;
      const lastRow = sizeOf(scene.map).rows - 1;
      const part = { ...centreOf(tile(30, lastRow)), look: 'flag', isSought: true };
      scene.marks = () => [part];
      controls.set({
        camera: coveredBy(resized(controls.get().camera, { width, height }), covered),
      });
      showGoal(session, 0);
      expect(onScreen(session, part).y).toBeLessThan(height - covered - hand);
    },
  );

  it('point at an enemy that a part of the interface hides', () => {
    const { battle, scene, controls } = openSession(
      setupOf({ heroes: [heroEntry('human:warrior', tile(23, 11))] }),
    );
    engage(battle, tile(8, 11));
    const { camera } = controls.get();
    expect(outOfSight(scene, camera, nothingCovers)).toEqual([]);
    expect(outOfSight(scene, camera, ({ x }) => x < 200)).toMatchObject([
      { kind: 'foes', count: 1 },
    ]);
  });

  it('appear on the screen as the wave comes, named for a screen reader', () => {
    const { session, give, run } = renderBattle({ waves: [wave([{ count: 2, interval: 0 }])] });
    give({ type: 'callWave' });
    run(2);
    const { controls } = session;
    act(() => controls.set({ camera: panned(controls.get().camera, { x: 900, y: 0 }) }));
    expect(screen.getByRole('img', { name: 'Out of sight: Goblin, 2 in all' })).toHaveTextContent(
      '×2',
    );
  });
});

describe('a sign over the field', () => {
  const frame = { width: 600, height: 300 };
  const topBar = { left: 0, top: 0, width: 400, height: 60 };
  const sign = (left: number, top: number) => ({ left, top, width: 50, height: 50 });

  it.each([
    ['stays where it is wanted', sign(200, 100), sign(200, 100)],
    ['comes in from beyond the frame', sign(900, 100), sign(546, 100)],
    ['drops below what is in its way', sign(100, 0), sign(100, 64)],
    ['steps aside, if that is nearer', sign(380, 4), sign(404, 4)],
  ])('%s', (_, wanted, placed) => {
    expect(placeClear(wanted, frame, [topBar])).toEqual(placed);
  });

  it('finds no place on a full screen', () => {
    expect(placeClear(sign(0, 0), frame, [{ left: 0, top: 30, ...frame }])).toBeUndefined();
  });
});
