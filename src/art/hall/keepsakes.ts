import { FEATS } from '../../content/hall/feats';
import type { RunMode } from '../../rules/hall/finishedRun';
import { artFor, centred, memoise, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { at, cel, flat, mirrored, rod } from '../kit/marks';
import { glyphPath } from '../kit/namedGlyphs';
import { light, PALETTE } from '../kit/palette';
import { box, star } from '../kit/paths';
import { twinkle } from '../props/trinkets';

export const MODE_COLOURS: Readonly<Record<RunMode | 'any', string>> = {
  expedition: '#b5302a',
  frontier: '#2a66c4',
  trials: '#6236ad',
  any: '#237a4c',
};

const SHIELD = 'M-42-42Q0-52 42-42V6Q40 36 0 52Q-40 36-42 6Z';
const FEATS_BY_ID = Object.fromEntries(FEATS.map((feat) => [feat.id, feat]));

/** A shield for the wall, in its mode's colour. One that is not yet earned is bare wood. */
export const featShield = memoise((id: string, isEarned: boolean): Drawing => {
  const { mode, art } = artFor(FEATS_BY_ID, 'feat', id);
  const field = isEarned ? MODE_COLOURS[mode ?? 'any'] : '#5a4030';
  const device = glyph(glyphPath(art.glyph), isEarned ? art.colour : '#94765a');
  const markup =
    cel(SHIELD, isEarned ? PALETTE.gold : '#7a5a40', 4, '', { outline: 3 }) +
    at(0, 0, cel(SHIELD, field, 4, '', { outline: 2.5 }), 0, 0.84) +
    at(-26, -28, device.markup, 0, 52 / 512) +
    (isEarned ? twinkle(-36, -40, 10) : '');
  return centred(markup, 110);
});

/** A cup on a plinth, or a dull one that waits for its first run. */
export const cupArt = memoise((mode: RunMode, isWon: boolean): Drawing => {
  const metal = isWon ? PALETTE.gold : '#8f8a86';
  const edge = { outline: 2.5 };
  const markup =
    mirrored(rod('M24-34Q48-38 42-16Q38-4 16-2', metal, 5)) +
    cel('M-6 6H6Q6 24 18 30H-18Q-6 24-6 6Z', metal, 3, '', edge) +
    cel('M-29-44H29Q30 8 0 12Q-30 8-29-44Z', metal, 5, '', edge) +
    cel(box(-33, -49, 66, 8, 4), light(metal, 0.25), 2, '', edge) +
    cel(star(0, -20, 13, 6, 5), MODE_COLOURS[mode], 2) +
    cel(box(-28, 30, 56, 20, 3), PALETTE.woodDark, 3, flat(box(-14, 36, 28, 8), metal), edge) +
    (isWon ? twinkle(-22, -36, 9) : '');
  return centred(markup, 106);
});
