import { ENEMIES } from '../../content/enemies/enemies';
import type { Figure } from '../figure';
import { artFor, drawnById, memoise } from '../kit/drawing';
import * as ashBeasts from './ash/beasts';
import * as demonKing from './ash/demonKing';
import * as fiends from './ash/fiends';
import * as fireborn from './ash/fireborn';
import * as horrors from './ash/horrors';
import * as alphaWolf from './forest/alphaWolf';
import * as brutes from './forest/brutes';
import * as cutpurse from './forest/cutpurse';
import * as goblins from './forest/goblins';
import * as vermin from './forest/vermin';
import * as frostBeasts from './frost/beasts';
import * as giants from './frost/giants';
import * as lichQueen from './frost/lichQueen';
import * as retinue from './frost/retinue';
import * as undead from './frost/undead';
import * as wildlife from './frost/wildlife';
import * as hounds from './hounds';
import { animate, type Creature } from './rig';

/** Every drawing that these files export, by the name that an enemy's `art` gives. */
const CREATURES: Readonly<Record<string, Creature>> = {
  ...ashBeasts,
  ...demonKing,
  ...fiends,
  ...fireborn,
  ...horrors,
  ...alphaWolf,
  ...brutes,
  ...cutpurse,
  ...goblins,
  ...vermin,
  ...frostBeasts,
  ...giants,
  ...lichQueen,
  ...retinue,
  ...undead,
  ...wildlife,
  ...hounds,
};

const figureNamed = memoise((name: string): Figure => animate(artFor(CREATURES, 'figure', name)));

const artOf = drawnById('enemy', ENEMIES, (art) => art);

export const LAST_PHASE = Infinity;

/** Phases count from 0. One that has no figure of its own keeps the one before. */
export function enemyFigure(id: string, phase = 0): Figure {
  const { figure, laterPhases } = artOf(id);
  return figureNamed(laterPhases?.slice(0, phase).at(-1) ?? figure);
}
