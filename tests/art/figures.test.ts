import { describe, expect, it } from 'vitest';
import { ENEMY_FIGURE_IDS, enemyFigure } from '../../src/art/enemies/enemyFigure';
import { heroFigure, heroPortrait } from '../../src/art/heroes/heroFigure';
import { SOLDIER_FIGURE_IDS, soldierFigure } from '../../src/art/soldiers/soldierFigure';

const RACES = ['human', 'elf', 'dwarf', 'demon'];
const JOBS = {
  warrior: ['fighter', 'page', 'spearman'],
  archer: ['hunter', 'sniper', 'ranger'],
  magician: ['firepoison', 'icelightning', 'cleric'],
  assassin: ['venomist', 'shadow', 'bandit'],
};
const LOOKS = RACES.flatMap((race_id) =>
  Object.entries(JOBS).flatMap(([class_id, jobs]) =>
    [null, ...jobs].map((job_id) => ({ race_id, class_id, job_id })),
  ),
);

const FIGURES = [
  ...LOOKS.map((look) => ({
    name: `${look.race_id} ${look.job_id ?? look.class_id}`,
    figure: heroFigure(look),
  })),
  ...ENEMY_FIGURE_IDS.map((name) => ({ name, figure: enemyFigure(name) })),
  ...SOLDIER_FIGURE_IDS.map((name) => ({ name, figure: soldierFigure(name) })),
];

describe('figures', () => {
  it('move in every frame of all four animations', () => {
    for (const { name, figure } of FIGURES) {
      const distinct = Object.entries(figure.frames).map(([animation, frames]) => [
        animation,
        new Set(frames.map((frame) => frame.markup)).size,
      ]);
      expect(Object.fromEntries(distinct), name).toEqual({ idle: 2, walk: 4, attack: 4, death: 4 });
    }
  });

  it('have no missing number or colour in their markup', () => {
    const broken = FIGURES.filter(({ figure }) =>
      Object.values(figure.frames)
        .flat()
        .some((frame) => /NaN|undefined|Infinity/.test(frame.markup)),
    );
    expect(broken.map(({ name }) => name)).toEqual([]);
  });

  it('all look different, in portraits too', () => {
    expect(new Set(FIGURES.map(({ figure }) => figure.frames.idle[0]!.markup)).size).toBe(
      FIGURES.length,
    );
    expect(new Set(LOOKS.map((look) => heroPortrait(look, 'face').markup)).size).toBe(LOOKS.length);
  });

  it('name an id that has no drawing', () => {
    expect(() => enemyFigure('unicorn')).toThrow('No enemy is drawn for "unicorn".');
  });
});
