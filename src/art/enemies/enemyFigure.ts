import { ENEMIES } from '../../content/enemies/enemies';
import type { Figure } from '../figure';
import { artFor, drawnById, memoise } from '../kit/drawing';
import * as ashBeasts from './ash/beasts';
import * as fiends from './ash/fiends';
import * as fireborn from './ash/fireborn';
import * as horrors from './ash/horrors';
import * as barricade from './barricade';
import { BOSS_DRAWINGS } from './bosses/bossDrawings';
import { onTheField } from './bosses/bossRig';
import * as brutes from './forest/brutes';
import * as cutpurse from './forest/cutpurse';
import * as goblins from './forest/goblins';
import * as vermin from './forest/vermin';
import * as frostBeasts from './frost/beasts';
import * as giants from './frost/giants';
import * as retinue from './frost/retinue';
import * as undead from './frost/undead';
import * as wildlife from './frost/wildlife';
import * as gripAnchors from './gripAnchors';
import * as hounds from './hounds';
import { animate, type Creature } from './rig';
import * as totems from './totems';
import * as meddlers from './meddlers';
import * as oddities from './oddities';
import { MASTERS } from '../../content/duels/masters';
import { MASTER_FIGURES } from '../heroes/masters';

/** Every drawing that these files export, by the name that an enemy's `art` gives. */
const CREATURES: Readonly<Record<string, Creature>> = {
  ...ashBeasts,
  ...fiends,
  ...fireborn,
  ...horrors,
  ...brutes,
  ...cutpurse,
  ...goblins,
  ...vermin,
  ...frostBeasts,
  ...giants,
  ...retinue,
  ...undead,
  ...wildlife,
  ...gripAnchors,
  ...hounds,
  ...meddlers,
  ...oddities,
  ...totems,
  ...barricade,
};

const figureNamed = memoise((name: string): Figure => {
  const master = MASTER_FIGURES[name];
  if (master) return master();
  const boss = BOSS_DRAWINGS[name];
  return animate(boss ? onTheField(boss) : artFor(CREATURES, 'figure', name));
});

const artOf = drawnById('enemy', [...ENEMIES, ...MASTERS], (art) => art);

export const LAST_PHASE = Infinity;

/** Phases count from 0. One that has no figure of its own keeps the one before. */
export function figureNameOf(id: string, phase: number): string {
  const { figure, laterPhases } = artOf(id);
  return laterPhases?.slice(0, phase).at(-1) ?? figure;
}

export function enemyFigure(id: string, phase = 0): Figure {
  return figureNamed(figureNameOf(id, phase));
}
