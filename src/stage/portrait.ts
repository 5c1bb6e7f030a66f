import type { Sprite } from '../art/atlas';
import type { FieldSource } from '../play/battle/fieldSource';
import { clockOf } from './fieldClock';
import { everyFrame } from './everyFrame';
import { poseOf } from './paint/pose';
import { figureOf } from './sprites/looks';
import { bakedSprite } from './sprites/spriteStore';

/** The world pixels that the canvas shows from top to bottom, and how many lie above the feet. */
const SHOWN_HEIGHT = 70;
const ABOVE_FEET = 64;

/** Keeps a canvas showing a hero as the field does, until the returned function is called. */
export function mirrorHero(
  canvas: HTMLCanvasElement,
  source: FieldSource,
  unitId: number,
): () => void {
  const context = canvas.getContext('2d');
  const hero = source.scene.state.heroes.find(({ id }) => id === unitId);
  let shown: { sprite?: Sprite; facing?: number; height?: number } = {};

  return everyFrame(() => {
    if (!context || !hero) return;
    const { facing } = hero;
    const { width, height } = canvas;
    const pose = poseOf(hero, figureOf(hero), clockOf(source));
    const sprite = pose && bakedSprite(pose);
    if (!sprite || (shown.sprite === sprite && shown.facing === facing && shown.height === height))
      return;
    shown = { sprite, facing, height };

    const { page, source: cut, bounds } = sprite;
    const scale = height / SHOWN_HEIGHT;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(scale * facing, 0, 0, scale, width / 2, ABOVE_FEET * scale);
    context.drawImage(
      page,
      cut.x,
      cut.y,
      cut.width,
      cut.height,
      bounds.x,
      bounds.y,
      bounds.width,
      bounds.height,
    );
  });
}
