import { describe, expect, it } from 'vitest';
import { enemyFigure } from '../../src/art/enemies/enemyFigure';
import { heroFigure, heroPortrait } from '../../src/art/heroes/heroFigure';
import { SOLDIER_FIGURE_IDS, soldierFigure } from '../../src/art/soldiers/soldierFigure';
import { ENEMIES } from '../../src/content/enemies/enemies';
import { CLASSES } from '../../src/content/heroes/classes';
import { JOBS } from '../../src/content/heroes/jobs';
import { RACES } from '../../src/content/heroes/races';

const CALLINGS = [
  ...CLASSES.map(({ id }) => ({ class_id: id, job_id: null })),
  ...JOBS.map(({ id, classId }) => ({ class_id: classId, job_id: id })),
];
const LOOKS = RACES.flatMap(({ id }) => CALLINGS.map((calling) => ({ race_id: id, ...calling })));

const FIGURES = [
  ...LOOKS.map((look) => ({
    name: `${look.race_id} ${look.job_id ?? look.class_id}`,
    figure: heroFigure(look),
  })),
  ...ENEMIES.flatMap(({ id, role, art: { figure, laterPhases = [] } }) =>
    [figure, ...laterPhases].map((name, phase) => ({
      name,
      figure: enemyFigure(id, phase),
      isFixed: role === 'fixture',
    })),
  ),
  ...SOLDIER_FIGURE_IDS.map((name) => ({ name, figure: soldierFigure(name) })),
];

describe('figures', () => {
  it('move in every frame of all four animations', () => {
    for (const { name, figure } of FIGURES.filter(({ isFixed }) => !isFixed)) {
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
