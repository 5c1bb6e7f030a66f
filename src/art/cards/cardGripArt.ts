import type { GripKind } from '../../rules/battle/bosses/definitions';
import { memoise, type Drawing } from '../kit/drawing';
import { at, cel, flat, inked, line, repeat, rod } from '../kit/marks';
import { box, ellipse } from '../kit/paths';
import { twinkle } from '../props/trinkets';

const CARD = box(2, 2, 96, 120, 10);

function ice(): string {
  const icicles =
    'M0 8Q0 0 10 0H90Q100 0 100 8V26L93 14L86 38L78 14L69 25L60 12L50 33L41 13L31 24L23 12L14 40L7 15L0 28Z';
  return (
    flat(CARD, '#8fdcf5', 0.62) +
    flat('M2 78L70 2H88L2 98Z', '#fff', 0.35) +
    line('M98 62L76 70L66 88L48 92M76 70L70 54M66 88L72 108', '#fff', 1.8) +
    line(CARD, '#dff8ff', 4) +
    cel(icicles, '#dff8ff', 2, '', { ink: '#2f6f9c', outline: 1.4 }) +
    twinkle(24, 60, 9)
  );
}

const THORNS = [
  [14, 20, -20],
  [38, 27, 170],
  [62, 38, 0],
  [86, 58, 40],
  [16, 66, 10],
  [44, 63, 190],
  [70, 72, 10],
  [22, 108, -20],
  [56, 103, 180],
  [84, 110, 20],
] as const;

function thorns(): string {
  const vines = ['M0 22Q50 14 100 68', 'M0 72Q50 48 100 92', 'M0 120Q46 88 100 118'];
  const thorn = inked('M-5 0L1-15L5 0Z', '#e0524d', 1.4);
  return (
    flat(CARD, '#1d3312', 0.5) +
    THORNS.map(([x, y, turn]) => at(x, y, thorn, turn)).join('') +
    vines.map((vine) => rod(vine, '#4f8f2a', 6) + line(vine, '#9be36b', 1.5)).join('')
  );
}

function web(): string {
  const spokes = repeat(4, (spoke) => at(0, 0, line('M-48 0H48', '#fff', 2), spoke * 45));
  const turns = repeat(3, (turn) => line(ellipse(0, 0, 13 + turn * 14), '#fff', 1.6));
  return flat(CARD, '#3b3550', 0.55) + at(50, 56, spokes + turns, 12, 1, 1.15);
}

const COVERS: Partial<Record<GripKind, () => string>> = { freeze: ice, thorns, cocoon: web };

/** What lies over a card that a boss has a hold on. Without a look of its own it is only shaded. */
export const cardGripArt = memoise((kind: GripKind): Drawing => ({
  markup: COVERS[kind]?.() ?? flat(CARD, '#2b1a14', 0.6),
  bounds: { x: 0, y: 0, width: 100, height: 124 },
}));
