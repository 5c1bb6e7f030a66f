import { heroArcArt } from '../../art/effects/fieldMarks';
import { heroColour } from '../../art/heroes/heroColours';
import { PALETTE } from '../../art/kit/palette';
import { figureOf } from '../sprites/looks';
import { edgeTintOf } from '../sprites/stamps';
import { placeOfFighter, tintOf } from './fighters';
import { isSelected, type Frame } from './frame';
import { poseOf } from './pose';

const SHOW_THROUGH = 0.8;
const WOUND_WASH = 0.5;

/**
 * Each hero again, outlined in its colour, over whatever has covered it. The body is not quite
 * solid, so it still reads as behind a boss; where nothing covers it, only the outline is new.
 */
export function paintHeroesOnTop(frame: Frame): void {
  const { brush, clock, scene } = frame;
  const { heroes } = scene.state;
  const backToFront = heroes.toSorted((a, b) => a.y - b.y);
  for (const hero of backToFront) {
    if (hero.hp === 0) continue;
    const { x, y } = clock.placeOf(hero);
    const colour = isSelected(frame, hero.id) ? PALETTE.select : heroColour(heroes.indexOf(hero));
    brush.sprite(heroArcArt(colour), x, y);
  }
  for (const hero of backToFront) {
    const pose = poseOf(hero, figureOf(hero), clock);
    if (!pose) continue;
    const { x, y } = placeOfFighter(frame, hero);
    const tint = tintOf(frame, hero);
    // A wound is washed over the outline, so that a hero keeps its colour while it is being hit.
    const isEdged = hero.hp > 0 && (tint === 'none' || tint === 'hurt');
    if (isEdged) brush.sprite(pose, x, y, hero.facing, edgeTintOf(heroes.indexOf(hero)));
    if (isEdged && tint === 'none') continue;
    brush.context.globalAlpha = isEdged ? WOUND_WASH : SHOW_THROUGH;
    brush.sprite(pose, x, y, hero.facing, tint);
    brush.context.globalAlpha = 1;
  }
}
