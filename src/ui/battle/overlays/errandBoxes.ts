import { pixelOf, toScreen, type Camera } from '../../../play/battle/camera';
import type { FieldScene } from '../../../scene/field';
import type { Box } from './placeClear';

/** In world pixels: the room that a mark's figure takes above its feet, and its words' drop below. */
const FIGURE_HEIGHT = 60;
const CAPTION_DROP = 20;
/** In game pixels of the screen. */
const LINE_HEIGHT = 16;
const CAPTION_WIDTH = 150;

/** Roughly where each mark with words under it lies on the screen, words included. */
export function errandBoxesOf(scene: FieldScene, camera: Camera): Box[] {
  return (scene.marks?.() ?? []).flatMap((mark) => {
    if (!mark.captions?.length) return [];
    const { x, y } = toScreen(camera, pixelOf(mark));
    return {
      left: x - CAPTION_WIDTH / 2,
      top: y - FIGURE_HEIGHT / camera.zoom,
      width: CAPTION_WIDTH,
      height: (FIGURE_HEIGHT + CAPTION_DROP) / camera.zoom + mark.captions.length * LINE_HEIGHT,
    };
  });
}
