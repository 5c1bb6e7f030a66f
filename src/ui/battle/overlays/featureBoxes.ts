import { pixelOf, toScreen, type Camera } from '../../../play/battle/camera';
import type { FieldScene } from '../../../scene/field';
import type { Translator } from '../../../text/translator';
import { widthOf } from '../../cards/lettering';
import type { Box } from './placeClear';

/** In world pixels: half the room of a keg or a crystal, whose sign hangs at its foot. */
const HAZARD_REACH = 26;
/** In game pixels of the screen. */
const LETTER_WIDTH = 6.5;
const SIGN_PADDING = 16;
const SIGN_HEIGHT = 26;
/** In world pixels: a fixture, or a mark without words. */
const FIGURE = { width: 56, height: 60 };

/** Roughly where the ground's signs lie on the screen, each with the keg or crystal over it. */
function signBoxesOf(scene: FieldScene, camera: Camera, text: Translator): Box[] {
  return (scene.features?.() ?? []).flatMap((feature) => {
    if (!feature.isSignUp) return [];
    const { x, y } = toScreen(camera, pixelOf(feature));
    const letters = widthOf(text.phrase(feature.says));
    // A sign grows as the camera closes in, but never shrinks.
    const scale = Math.max(1, 1 / camera.zoom);
    const width = (letters * LETTER_WIDTH + SIGN_PADDING) * scale;
    const reach = (feature.blast ? HAZARD_REACH : feature.radius) / camera.zoom;
    const figure = feature.blast ? 2 * reach : 0;
    return {
      left: x - width / 2,
      top: feature.isSignAbove ? y - reach - SIGN_HEIGHT * scale : y + reach - figure,
      width,
      height: figure + SIGN_HEIGHT * scale,
    };
  });
}

function figureBoxesOf(scene: FieldScene, camera: Camera): Box[] {
  const fixtures = scene.state.enemies.filter((enemy) => scene.isFixture?.(enemy));
  const marks = (scene.marks?.() ?? []).filter(
    (mark) => !mark.isFlat && !mark.captions?.length && mark.carrierId === undefined,
  );
  const width = FIGURE.width / camera.zoom;
  const height = FIGURE.height / camera.zoom;
  return [...fixtures, ...marks].map((figure) => {
    const { x, y } = toScreen(camera, pixelOf(figure));
    return { left: x - width / 2, top: y - height, width, height };
  });
}

/** What a plaque steps aside for, besides the errands. */
export function featureBoxesOf(scene: FieldScene, camera: Camera, text: Translator): Box[] {
  return [...signBoxesOf(scene, camera, text), ...figureBoxesOf(scene, camera)];
}
