import { enemyFigure, LAST_PHASE } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure } from '../../art/heroes/heroFigure';
import type { SceneDuelHero, SceneFoe } from '../../scene/duel';

/** Where everyone's feet are. */
export const GROUND_Y = 408;
/** A card let go above this line is played. */
export const HAND_TOP = 500;
export const FOES_CENTRE_X = 870;

const HERO_X = 290;
const FOES_WIDTH = 700;
const WIDEST_SLOT = 270;
const FIGURE_SCALE = 3.6;
/** Giants are shrunk to this height, to leave room for their intents. */
const TALLEST = 250;

/** Where and how large one fighter stands. */
export interface Place {
  readonly figure: Figure;
  readonly x: number;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

function placeOf(figure: Figure, x: number, width: number): Place {
  const scale = Math.min(FIGURE_SCALE, TALLEST / figure.height);
  return { figure, x, scale, width, height: figure.height * scale };
}

export function heroPlace(hero: SceneDuelHero): Place {
  return placeOf(heroFigure(hero), HERO_X, WIDEST_SLOT);
}

export function foePlace(foes: readonly SceneFoe[], foe: SceneFoe): Place {
  const width = Math.min(WIDEST_SLOT, FOES_WIDTH / foes.length);
  const offset = foes.indexOf(foe) - (foes.length - 1) / 2;
  const figure = enemyFigure(foe.enemyId, foe.isDesperate ? LAST_PHASE : 0);
  return placeOf(figure, FOES_CENTRE_X + offset * width, width);
}
