import type { FoeState } from '../../../content/pictures/picture';
import { enemyFigure } from '../../enemies/enemyFigure';
import { at, flat, inked, line, scaled, stamped } from '../../kit/marks';
import { star } from '../../kit/paths';
import { dyed, HUES, silhouette } from './hues';

/** Every enemy is brought to this height, so that one can stand in for another. */
const HEIGHT = 74;
const REEL = -24;
const DAZE = stamped(
  [
    [-22, -38],
    [0, -47],
    [22, -38],
  ],
  inked(star(0, 0, 9, 4.4, 5), HUES.gold, 1.6),
);

function iceBlock(height: number, inside: string): string {
  const block = 'M-22 24L-25-8L-15-26L2-30L22-22L27 2L22 24Z';
  const facets =
    flat('M-25-8L-15-26L2-30L-14-19L-19 20L-22 24Z', '#fff', 0.75) +
    flat('M22-22L27 2L22 24L17 20L20 0Z', '#2f7fdc', 0.35) +
    line('M6-22L16-12M12-21l4 4', '#fff', 1.5) +
    line(block, '#173a78', 1.3);
  return scaled(height / 46, flat(block, '#a8ecff')) + inside + scaled(height / 46, facets);
}

/** Any enemy about its middle, facing right. */
export function foe(id: string, state: FoeState): string {
  const { frames, height, footRadius, altitude = 0 } = enemyFigure(id);
  const body = height - altitude;
  const scale = HEIGHT / Math.max(body, footRadius * 2.5, altitude > 0 ? 34 : 0);
  const frame = (animation: keyof typeof frames, index: number): string =>
    scaled(scale, at(0, altitude + body / 2, frames[animation][index]?.markup ?? ''));
  const struck = at(0, 0, frame('death', 0), REEL);
  const looks: Record<FoeState, () => string> = {
    standing: () => frame('idle', 0),
    charging: () => at(0, 0, frame('walk', 0), 8),
    attacking: () => frame('attack', 1),
    fleeing: () => at(0, 0, frame('walk', 2), -12, -1),
    struck: () => struck,
    dead: () => at(0, -altitude * scale, frame('death', 3)),
    dazed: () => frame('death', 0) + DAZE,
    frozen: () => iceBlock(HEIGHT * 1.14, dyed(at(-4, 0, frame('walk', 0)), '#2f8fe8')),
    poisoned: () => dyed(struck, '#7fdc2e'),
    scorched: () => dyed(struck, HUES.orange),
    shocked: () => dyed(struck, '#ffe23d'),
    cursed: () => dyed(struck, HUES.violet),
    shadow: () => silhouette(frame('attack', 1), '#12081c'),
  };
  return looks[state]();
}
