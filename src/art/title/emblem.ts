import { sword } from '../heroes/weapons';
import { memoise, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, mirrored, repeat } from '../kit/marks';
import { PALETTE, light } from '../kit/palette';
import { standing } from '../props/standing';

const SHIELD = 'M0-29Q12-21 27-22Q30 14 0 30Q-30 14-27-22Q-12-21 0-29Z';

/** The shield and crossed swords behind the game's name. */
export const emblem = memoise((): Drawing => {
  const rays = repeat(8, (ray) =>
    at(0, 0, flat('M0 0L-7-40H7Z', light(PALETTE.blue, 0.16)), ray * 45),
  );
  const shield =
    cel(SHIELD, PALETTE.gold, 1.4) + at(0, 0, cel(SHIELD, PALETTE.blue, 1.6, rays), 0, 0.85);
  return standing(mirrored(at(14, -6, sword(), 62, 1.7)) + contour(shield), 60, 40, 36);
});
