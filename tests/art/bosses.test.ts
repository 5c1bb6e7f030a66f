import { expect, it } from 'vitest';
import { bossCloseUp } from '../../src/art/enemies/bossCloseUp';
import { enemyFigure } from '../../src/art/enemies/enemyFigure';
import { heroFigure } from '../../src/art/heroes/heroFigure';
import { CATALOGUE } from '../../src/content/catalogue';

const POSES = ['idle', 'windUp', 'attack', 'hurt'] as const;
const BOSS_IDS = CATALOGUE.chapters.flatMap(({ midBosses, finalBosses }) =>
  [...midBosses, ...finalBosses].map(({ boss }) => boss),
);

it.each(BOSS_IDS)('draws %s two to three times as tall as a hero', (id) => {
  const hero = heroFigure({ race_id: 'human', class_id: 'warrior', job_id: null });
  expect(Math.round(enemyFigure(id).height / hero.height)).toBeOneOf([2, 3]);
});

it.each([...BOSS_IDS, 'orc'])('poses %s four ways for a close-up, in one frame', (id) => {
  const drawings = POSES.map((pose) => bossCloseUp(id, pose));
  expect(new Set(drawings.map(({ markup }) => markup)).size).toBe(POSES.length);
  expect(new Set(drawings.map(({ bounds }) => JSON.stringify(bounds))).size).toBe(1);
  expect(drawings.some(({ markup }) => /NaN|undefined/.test(markup))).toBe(false);
});

it("shows a close-up in the figure of the boss's phase", () => {
  const phases = [0, 1, 2].map((phase) => bossCloseUp('demon_king', 'idle', phase).markup);
  expect(new Set(phases).size).toBe(3);
});
