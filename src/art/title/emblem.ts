import { sword } from '../heroes/weapons';
import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, mirrored, repeat } from '../kit/marks';
import { PALETTE, light } from '../kit/palette';

const SHIELD = 'M0-29Q12-21 27-22Q30 14 0 30Q-30 14-27-22Q-12-21 0-29Z';

function shield(): string {
  const rays = repeat(8, (ray) =>
    at(0, 0, flat('M0 0L-7-40H7Z', light(PALETTE.blue, 0.16)), ray * 45),
  );
  const face = at(0, 0, cel(SHIELD, PALETTE.blue, 1.6, rays), 0, 0.85);
  return contour(cel(SHIELD, PALETTE.gold, 1.4) + face);
}

/** The shield and crossed swords behind the game's name. */
export const emblem = memoise((): Drawing =>
  standing(mirrored(at(14, -6, sword(), 62, 1.7)) + shield(), 60, 40, 36),
);

/** The same, fitted to the square of the app's icon. */
export function squareEmblem(): Drawing {
  const swords = contour(mirrored(at(-18, 18, sword(), 45, 2.7)));
  return centred(swords + at(0, 0, shield(), 0, 0.8), 110);
}
