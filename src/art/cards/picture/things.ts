import type { Thing } from '../../../content/pictures/picture';
import { kiteShield, LONGSWORD, RUNE_SWORD, warHammer } from '../../heroes/closeUp/gear';
import {
  ARROW,
  axe,
  bow,
  buckler,
  crossbow,
  dagger,
  greatsword,
  scimitar,
  spear,
  staff,
} from '../../heroes/weapons';
import { at, cel, contour, line, scaled } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { barrel, flag, gem, skull, treasureChest, wheel } from '../../props/trinkets';
import { wagon, wreckedWagon } from '../../props/wagon';

const CRACKS = 'M-14-4L-5-1L-1-9M-5-1L0 6L9 4L14 9M0 6L-3 14';

export const BOULDER = contour(
  cel(
    'M-14-6L-6-14L7-14L15-4L13 9L3 15L-10 12L-15 3Z',
    '#6b4a58',
    3,
    line(CRACKS, '#ff7a1f', 2.6) + line(CRACKS, '#ffe75c', 1),
  ),
);

/** Brings the point `rise` above a drawing's origin to the middle. */
function fitted(markup: string, rise: number, scale: number, turn = 0): string {
  return at(0, 0, at(0, rise, markup), turn, scale);
}

/** Weapons lean to the right, which fills a wide picture. */
const LEAN = 40;

/** Each about 110 across round the origin. A colour goes to the blade, the field or the cloth. */
export const THINGS: Readonly<Record<Thing, (colour?: string) => string>> = {
  sword: () => fitted(LONGSWORD, 42, 1.05, LEAN),
  runeSword: () => fitted(RUNE_SWORD, 50, 0.95, LEAN),
  hammer: () =>
    fitted(
      warHammer({ colour: '#7f9fd0', trim: '#ffc531', ornament: 'lightning' }),
      48,
      0.82,
      LEAN,
    ),
  greatsword: (colour) => fitted(greatsword(colour), 11, 3.7, LEAN),
  dagger: (colour) => fitted(dagger(colour), 6, 5, LEAN),
  scimitar: (colour) => fitted(scimitar(colour), 10, 4.2, LEAN),
  axe: (colour) => fitted(axe(colour), 10, 3.7, LEAN / 2),
  spear: (colour) => fitted(spear(colour), 12, 3.6, LEAN),
  staff: (colour = PALETTE.magic) => fitted(staff(at(0, -22, gem(colour), 0, 0.5)), 9, 3.4, LEAN),
  bow: (colour) => fitted(bow(8, colour), 0, 3.8),
  crossbow: () => fitted(crossbow(7), 2, 4),
  arrow: () => fitted(ARROW, 0, 5, -20),
  shield: (colour = PALETTE.blue) => fitted(kiteShield(colour, '#fff'), -2, 1.35),
  buckler: (colour) => fitted(buckler(colour), 0, 6),
  wagon: () => fitted(contour(wagon()), 52, 0.85),
  wreck: () => fitted(contour(wreckedWagon()), 26, 0.95),
  wheel: (colour) => fitted(wheel(15, colour), 0, 3),
  barrel: () => fitted(barrel(), 7, 4.6),
  chest: (colour) => fitted(treasureChest(colour), 0, 3),
  skull: () => fitted(skull(), 0, 6),
  gem: (colour = PALETTE.magic) => fitted(gem(colour), 0, 3.4),
  boulder: () => scaled(2.8, BOULDER),
  flag: (colour = PALETTE.red) => fitted(flag(colour), 10, 4.6),
};

/** A glyph from its 512 grid, outlined and shaded like the drawn props. */
export function glyphProp(path: string, colour: string): string {
  const fill = cel(path, colour, 14, '', { outline: 0, dark: shade(colour, 0.28) });
  return scaled(0.205, at(-256, -256, line(path, INK, 34) + fill));
}
