import { wagonSprites } from '../art/wagon/wagonSprites';
import { resized, type Camera } from '../play/battle/camera';
import type { FieldInput } from '../play/battle/fieldInput';
import type { FieldSource } from '../play/battle/fieldSource';
import { FieldPainter } from './fieldPainter';
import type { Venue } from './sprites/bakeAhead';
import { figureOf } from './sprites/looks';
import { leaveStamps, newStamps } from './sprites/readyStamps';
import type { Scenery } from './sprites/scenery';
import { edgeTintOf } from './sprites/stamps';

const PROPS_A_SLICE = 10;

/** Transformed in the steps that Konva takes, so that its scale is the same to the last digit. */
function contextUnder(camera: Camera, pixelRatio: number): CanvasRenderingContext2D | null {
  const { x, y, zoom, view } = camera;
  const size = { width: view.width * pixelRatio, height: view.height * pixelRatio };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  context?.scale(pixelRatio, pixelRatio);
  context?.transform(1 / zoom, 0, 0, 1 / zoom, -x / zoom, -y / zoom);
  return context;
}

/** Paints a battle's first frame unseen, in slices. The real one then finds its stamps and backdrop cut. */
export function* paintAhead(
  source: FieldSource,
  input: FieldInput,
  scenery: Scenery,
  { width, height, pixelRatio, livery, translator }: Venue,
): Generator<void> {
  const camera = resized(source.controls.get().camera, { width, height });
  source.controls.set({ camera });
  const context = contextUnder(camera, pixelRatio);
  if (!context) return;
  const transform = context.getTransform();
  const stamps = newStamps(transform.a, camera.zoom);
  leaveStamps(stamps);

  const props = [...new Set(scenery.props.map(({ drawing }) => drawing))];
  for (const [index, drawing] of props.entries()) {
    if (index % PROPS_A_SLICE === 0) yield;
    stamps.sprite(drawing, 1, 'none');
  }
  for (const [place, hero] of source.scene.state.heroes.entries()) {
    yield;
    for (const drawing of figureOf(hero).frames.idle) {
      stamps.sprite(drawing, hero.facing, 'none');
      stamps.sprite(drawing, hero.facing, edgeTintOf(place));
    }
  }
  yield;
  const painter = new FieldPainter(source, input, scenery, wagonSprites(livery));
  painter.paintBackdrop(context);
  // This painter has taken them, and they are meant for the next.
  leaveStamps(stamps);
  yield;
  context.setTransform(transform);
  painter.paintAction(context, translator);
}
