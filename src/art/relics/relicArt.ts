import { RELICS } from '../../content/relics/relics';
import type { RelicPiece } from '../../content/pieces';
import { lookup, tableOf } from '../../rules/core/table';
import { centred, drawnById, type Drawing } from '../kit/drawing';
import { at, cel, clip, flat, inked, line, mirrored, repeat } from '../kit/marks';
import { glyphPath } from '../kit/namedGlyphs';
import { INK, light, mix, PALETTE, shade } from '../kit/palette';
import { ellipse, star } from '../kit/paths';

/** What a relic is set in, within 50 each way. Rarities differ by outline as well as by colour. */
interface Setting {
  readonly frame: string;
  /** The enamel that the relic lies on. */
  readonly bed: string;
}

const THICK = { outline: 3 };
const ROUND_BED = ellipse(0, 0, 37);

function around(count: number, markup: string): string {
  return repeat(count, (index) => at(0, 0, markup, (index * 360) / count));
}

const SETTINGS: Readonly<Record<RelicPiece['rarity'] | 'boss', Setting>> = {
  common: { frame: cel(ellipse(0, 0, 44), '#c08548', 3, '', THICK), bed: ROUND_BED },
  rare: {
    frame: cel('M-27-45h54l18 18v54L27 45h-54l-18-18v-54Z', '#6fc3ff', 3, '', THICK),
    bed: 'M-23-37h46l14 14v46L23 37h-46l-14-14v-46Z',
  },
  epic: {
    frame:
      cel(star(0, 0, 49, 40, 12), PALETTE.gold, 3, '', THICK) +
      at(0, 0, around(4, inked('M0-60l8 11l-8 11l-8-11Z', '#d98bff', 2.5)), 45),
    bed: ROUND_BED,
  },
  boss: {
    frame:
      mirrored(cel('M22-36Q40-36 42-48Q54-28 38-14Z', PALETTE.bone, 2, '', THICK)) +
      cel('M0-46L42-33V12Q38 36 0 48Q-38 36-42 12V-33Z', '#c92a3a', 3, '', THICK),
    bed: 'M0-38L35-28V11Q31 30 0 40Q-31 30-35 11V-28Z',
  },
};

/** The glyphs' 512 grid is drawn this wide, a little over the bed's edge. */
const GLYPH_SIZE = 68;

/** The glyph as a solid thing: a cast shadow, an outline, a lit upper half and a dark foot. */
function embossed(path: string, colour: string): string {
  const sheen = flat('M0 0H512V110L0 300Z', light(colour, 0.55), 0.5);
  const foot = flat('M0 512V470L512 300V512Z', shade(colour, 0.5), 0.4);
  const body = cel(path, colour, 14, sheen + foot, { outline: 0, dark: shade(colour, 0.3) });
  const cast = at(14, 26, line(path, INK, 56, 'opacity=".45"'));
  return at(
    -GLYPH_SIZE / 2,
    -GLYPH_SIZE / 2,
    cast + line(path, INK, 56) + body,
    0,
    GLYPH_SIZE / 512,
  );
}

function drawRelic({ art, rarity, ofBoss }: RelicPiece): Drawing {
  const { frame, bed } = SETTINGS[ofBoss ? 'boss' : rarity];
  const enamel = mix(ofBoss ? '#14081c' : '#2a1c3c', art.colour, ofBoss ? 0.1 : 0.26);
  const halo = clip(bed, flat(star(0, 0, 52, 22, 10), light(enamel, 0.16)));
  const thing = embossed(glyphPath(art.glyph), art.colour);
  return centred(frame + flat(bed, enamel) + halo + line(bed, INK, 2) + thing, 102);
}

const PIECES = tableOf(RELICS);

export const relicArt = drawnById('relic', RELICS, (_, id) => drawRelic(lookup(PIECES, id)));
