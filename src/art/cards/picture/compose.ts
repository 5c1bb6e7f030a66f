import type { Layer, Picture } from '../../../content/pictures/picture';
import { atRest } from '../../figure';
import type { HeroLook } from '../../heroes/heroFigure';
import { itemArt } from '../../items/itemArt';
import type { Drawing } from '../../kit/drawing';
import { at, scaled } from '../../kit/marks';
import { soldierFigure } from '../../soldiers/soldierFigure';
import { towerArt } from '../../towers/towerArt';
import { moduleIcon } from '../../wagon/moduleArt';
import { backdrop } from './backdrops';
import { stockHero, type Cast } from './cast';
import { EFFECTS } from './effects';
import { foe } from './foes';
import { afterimages, hero } from './heroes';
import { dyed, HUES } from './hues';
import { glyphProp, THINGS } from './things';
import { TRAILS } from './trails';

/** Who plays the heroes, and where the paths of glyphs come from. */
export interface Studio extends Cast {
  glyphPath: (name: string) => string;
}

const PROP_SIZE = 112;
/** A figure to the right of this faces left. */
const MIDDLE = 110;

function filling({ markup, bounds: { x, y, width, height } }: Drawing): string {
  return scaled(PROP_SIZE / Math.max(width, height), at(-x - width / 2, -y - height / 2, markup));
}

function actorFor(who: string, cast: Cast): HeroLook {
  return who === 'owner' || who === 'partner' ? cast[who] : stockHero(who);
}

/** A layer about its own origin, facing right. */
function drawPart(layer: Exclude<Layer, { part: 'trail' }>, studio: Studio): string {
  switch (layer.part) {
    case 'hero': {
      const figure = hero(actorFor(layer.who ?? 'owner', studio), layer.name);
      const echoes = layer.echo ? afterimages(figure, HUES[layer.echo]) : '';
      return echoes + (layer.hue ? dyed(figure, HUES[layer.hue]) : figure);
    }
    case 'foe':
      return foe(layer.name, layer.state);
    case 'thing':
      return THINGS[layer.name](layer.hue && HUES[layer.hue]);
    case 'icon':
      return glyphProp(studio.glyphPath(layer.glyph), HUES[layer.hue ?? 'bone']);
    case 'item':
      return filling(itemArt(layer.name));
    case 'module':
      return filling(moduleIcon({ module_id: layer.name, level: 1 }));
    case 'tower':
      return scaled(1.3, at(0, 32, towerArt(layer.name).markup));
    case 'soldier':
      return scaled(2, at(0, 20, atRest(soldierFigure(layer.name))));
    case 'effect': {
      const [hue, draw] = EFFECTS[layer.name];
      return draw(HUES[layer.hue ?? hue]);
    }
  }
}

export function drawLayer(layer: Layer, studio: Studio): string {
  const {
    at: [x, y],
    size = 1,
    turn = 0,
    flip = false,
  } = layer;
  if (layer.part === 'trail') {
    const [hue, draw] = TRAILS[layer.name];
    const [dx, dy] = [layer.to[0] - x, layer.to[1] - y];
    const trail = draw(Math.hypot(dx, dy) / size, HUES[layer.hue ?? hue]);
    // One that runs to the left is mirrored, so that its top stays up.
    const upright = dx < 0 === flip ? size : -size;
    return at(x, y, trail, (Math.atan2(dy, dx) * 180) / Math.PI, size, upright);
  }
  const isFigure = layer.part === 'hero' || layer.part === 'foe' || layer.part === 'soldier';
  const facesLeft = isFigure && x > MIDDLE;
  return at(x, y, drawPart(layer, studio), turn, facesLeft === flip ? size : -size);
}

/** The whole picture, uncropped. */
export function compose([sky, ...layers]: Picture, studio: Studio): string {
  return backdrop(sky) + layers.map((layer) => drawLayer(layer, studio)).join('');
}
