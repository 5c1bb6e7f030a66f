import { describe, expect, it } from 'vitest';
import { enemyFigure } from '../../src/art/enemies/enemyFigure';
import { clockOf } from '../../src/stage/fieldClock';
import { shownSquare } from '../../src/stage/overlays/shownSquare';
import { poseOf } from '../../src/stage/paint/pose';
import { figureOf, type Fighter } from '../../src/stage/sprites/looks';
import type { BattleSession } from '../../src/play/battle/session';
import { heroEntry, setupOf, tile, wave } from '../support/battle';
import { openSession } from '../support/battleSession';

/** The animation that a unit shows, and which of its frames. */
function shown(session: BattleSession, unit: Fighter) {
  const figure = figureOf(unit);
  const pose = poseOf(unit, figure, clockOf(session))!;
  const [name, frames] = Object.entries(figure.frames).find(([, each]) => each.includes(pose))!;
  return [name, frames.indexOf(pose)];
}

describe('a figure', () => {
  it('idles, walks when ordered, and is drawn between its last two places', () => {
    const session = openSession();
    const hero = session.battle.state.heroes[0]!;
    expect(shown(session, hero)[0]).toBe('idle');
    session.send({ type: 'move', unitId: hero.id, tile: tile(12, 11) });
    session.advance(50);
    expect(shown(session, hero)[0]).toBe('walk');
    expect(clockOf(session).placeOf(hero).x).toBe((hero.x + hero.previousX) / 2 / 32);
  });

  it('shows its strike as the blow lands', () => {
    const session = openSession();
    const hero = session.battle.state.heroes[0]!;
    const poses: unknown[] = [];
    session.onEvents((events) => {
      const hasLanded = events.some(
        (event) => event.type === 'damaged' && event.sourceId === hero.id,
      );
      if (hasLanded) poses.push(shown(session, hero));
    });
    session.send({ type: 'callWave' });
    while (poses.length === 0) session.runTo(session.battle.state.tick + 1);
    expect(poses).toEqual([['attack', 2]]);
  });

  it('finishes its fall after its death has stopped the battle', () => {
    const session = openSession();
    session.send({ type: 'callWave' });
    session.runTo(Infinity);
    const last = session.battle.state.enemies.toSorted((a, b) => b.diedAt - a.diedAt)[0]!;
    expect(shown(session, last)).toEqual(['death', 0]);
    clockOf(session).advance(1000);
    expect(shown(session, last)).toEqual(['death', 3]);
  });

  it('lies still from the start if it enters the battle down', () => {
    const entry = heroEntry('elf:archer', tile(17, 11));
    const fallen = { ...entry, hero: { ...entry.hero, is_dead: true, current_health: 0 } };
    const session = openSession(
      setupOf({ heroes: [fallen, heroEntry('human:warrior', tile(23, 11))] }),
    );
    expect(shown(session, session.battle.state.heroes[0]!)).toEqual(['death', 3]);
  });

  it("changes with a boss's phase, where that phase is drawn", () => {
    expect(enemyFigure('demon_king', 2)).not.toBe(enemyFigure('demon_king', 1));
    expect(enemyFigure('ogre_king', 1)).toBe(enemyFigure('ogre_king'));
  });
});

it('a battle bakes the enemies of its waves, their summons and their offspring', () => {
  const { scene } = openSession(
    setupOf({ waves: [wave([{ enemyId: 'slime' }, { enemyId: 'alpha_wolf' }])] }),
  );
  expect(
    scene
      .cast()
      .enemies.map(({ id }) => id)
      .sort(),
  ).toEqual(['alpha_wolf', 'slime', 'slimelet', 'wolf']);
});

it("the range square shows only when asked for, cut off by the map's edge", () => {
  const { battle, scene, controls } = openSession(
    setupOf({ heroes: [heroEntry('human:warrior', tile(1, 11))] }),
  );
  controls.select({ kind: 'hero', unitId: battle.state.heroes[0]!.id });
  expect(shownSquare(scene, controls.get())).toBeNull();
  controls.set({ showsRange: true });
  expect(shownSquare(scene, controls.get())).toEqual({
    left: 0,
    top: 9,
    right: 3,
    bottom: 13,
    own: tile(1, 11),
  });
});
