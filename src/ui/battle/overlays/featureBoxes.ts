import type { Bounds } from '../../../art/kit/drawing';
import { pixelOf, toScreen, type Camera } from '../../../play/battle/camera';
import type { FieldScene } from '../../../scene/field';
import { plotBoundsOf, signPlacesOf } from '../../../stage/signPlaces';
import type { Translator } from '../../../text/translator';
import type { Box } from './placeClear';

/** In world pixels: the room of a keg or a crystal. */
const HAZARD_SIDE = 52;
/** In world pixels: a fixture, or a mark without words. */
const FIGURE = { width: 56, height: 60 };

function boxOnScreen(camera: Camera, bounds: Bounds): Box {
  const { x, y } = toScreen(camera, bounds);
  return {
    left: x,
    top: y,
    width: bounds.width / camera.zoom,
    height: bounds.height / camera.zoom,
  };
}

/** Where the ground's signs lie on the screen, and the kegs and crystals that they name. */
function signBoxesOf(scene: FieldScene, camera: Camera, text: Translator): Box[] {
  const features = scene.features?.() ?? [];
  const places = signPlacesOf(scene, features, text, camera.zoom);
  return features.flatMap((feature, index) => {
    const sign = places[index];
    if (!sign || !feature.isSignUp) return [];
    const { x, y } = pixelOf(feature);
    const half = HAZARD_SIDE / 2;
    const hazard = { x: x - half, y: y - half, width: HAZARD_SIDE, height: HAZARD_SIDE };
    return (feature.blast ? [sign, hazard] : [sign]).map((bounds) => boxOnScreen(camera, bounds));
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

export function emptyPlotBoxesOf(scene: FieldScene, camera: Camera): Box[] {
  return scene.map.slots.flatMap((_, slot) => {
    const isBuiltOn = scene.state.towers.some((tower) => tower.slot === slot);
    const bounds = isBuiltOn ? undefined : plotBoundsOf(scene, slot);
    return bounds ? boxOnScreen(camera, bounds) : [];
  });
}
