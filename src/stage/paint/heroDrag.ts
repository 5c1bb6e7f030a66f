import { heroColour } from '../../art/heroes/heroColours';
import { INK } from '../../art/kit/palette';
import { toWorld } from '../../play/battle/camera';
import { figureOf } from '../sprites/looks';
import { strokeLayers } from './footprints';
import type { Frame } from './frame';
import { poseOf } from './pose';

const DASHES = [2, 12];
const GHOST_OPACITY = 0.7;

/** A dotted line from the hero being dragged to a ghost of it under the pointer. */
export function paintHeroDrag({ brush, scene, controls, clock }: Frame): void {
  const { draggedHeroId, pointer, camera } = controls;
  if (draggedHeroId === null || !pointer) return;
  const place = scene.state.heroes.findIndex(({ id }) => id === draggedHeroId);
  const hero = scene.state.heroes[place];
  const pose = hero && poseOf(hero, figureOf(hero), clock);
  if (!pose) return;
  const from = clock.placeOf(hero);
  const to = toWorld(camera, pointer);
  brush.inWorld((context) => {
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.setLineDash(DASHES);
    strokeLayers(context, [INK, 9], [heroColour(place), 5]);
  });
  brush.context.globalAlpha = GHOST_OPACITY;
  brush.sprite(pose, to.x, to.y, to.x < from.x ? -1 : 1);
  brush.context.globalAlpha = 1;
}
