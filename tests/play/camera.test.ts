import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FIELD_PICTURE } from '../../src/art/terrain/fieldLayout';
import {
  CAMERA_BOUNDS,
  OPENING_CAMERA,
  panned,
  pixelOf,
  resized,
  screenPixelOf,
  toScreen,
  toWorld,
  usualZoomOf,
  VIEW,
  zoomed,
  type Camera,
} from '../../src/play/battle/camera';
import { tileUnder } from '../../src/play/battle/picking';
import { CENTRE_TILE, MAP_COLUMNS, MAP_ROWS } from '../../src/rules/battle/fieldMap';
import { centreOf } from '../../src/rules/core/geometry';

const SEEDED = { seed: 3 };
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const screenPixel = fc.record({ x: fc.nat(VIEW.width), y: fc.nat(VIEW.height) });
const anyView = fc.record({
  width: fc.integer({ min: 667, max: 1720 }),
  height: fc.integer({ min: 375, max: 960 }),
});
const move = fc.oneof(
  anyView.map((view) => (camera: Camera) => resized(camera, view)),
  fc
    .record({ x: between(-900, 900), y: between(-900, 900) })
    .map((by) => (camera: Camera) => panned(camera, by)),
  fc.tuple(between(0.4, 2.5), screenPixel).map(
    ([factor, about]) =>
      (camera: Camera) =>
        zoomed(camera, factor, about),
  ),
);
const anyCamera = fc
  .array(move)
  .map((moves) => moves.reduce((camera, each) => each(camera), OPENING_CAMERA));

function expectAxis(start: number, length: number, low: number, high: number) {
  if (length > high - low) {
    expect(start + length / 2).toBeCloseTo((low + high) / 2);
  } else {
    expect(start).toBeGreaterThanOrEqual(low);
    expect(start + length).toBeLessThanOrEqual(high + 1e-9);
  }
}

describe('the camera', () => {
  it('opens with the wagon above the hand', () => {
    expect(toScreen(OPENING_CAMERA, pixelOf(centreOf(CENTRE_TILE)))).toEqual({ x: 640, y: 288 });
  });

  it('keeps its view inside the bounds, or centred on them where it is larger', () => {
    fc.assert(
      fc.property(anyCamera, ({ x, y, zoom, view }) => {
        expect(zoom).toBeGreaterThanOrEqual(0.75 * usualZoomOf(view));
        expect(zoom).toBeLessThanOrEqual(1.5 * usualZoomOf(view));
        expectAxis(x, view.width * zoom, CAMERA_BOUNDS.left, CAMERA_BOUNDS.right);
        expectAxis(y, view.height * zoom, CAMERA_BOUNDS.top, CAMERA_BOUNDS.bottom);
      }),
      SEEDED,
    );
  });

  it('never sees past the painted scenery', () => {
    fc.assert(
      fc.property(anyCamera, (camera) => {
        const corner = toWorld(camera, { x: camera.view.width, y: camera.view.height });
        expect(camera.x).toBeGreaterThanOrEqual(FIELD_PICTURE.x - 1e-9);
        expect(camera.y).toBeGreaterThanOrEqual(FIELD_PICTURE.y - 1e-9);
        expect(corner.x).toBeLessThanOrEqual(FIELD_PICTURE.x + FIELD_PICTURE.width + 1e-9);
        expect(corner.y).toBeLessThanOrEqual(FIELD_PICTURE.y + FIELD_PICTURE.height + 1e-9);
      }),
      SEEDED,
    );
  });

  it('shows a phone as much of the map across as a laptop, and comes back as it was', () => {
    const phone = resized(OPENING_CAMERA, { width: 844, height: 390 });
    expect(phone.x).toBeCloseTo(OPENING_CAMERA.x);
    expect(phone.zoom * 844).toBeCloseTo(VIEW.width);
    expect(resized(phone, VIEW).y).toBeCloseTo(OPENING_CAMERA.y);
    expect(resized(phone, VIEW).zoom).toBe(1);
  });

  it.each([
    { width: 667, height: 375, top: 52, dock: 198 },
    { width: 1280, height: 720, top: 94, dock: 306 },
  ])(
    'can bring the first and last rows clear of the panels at $width across',
    ({ top, dock, ...view }) => {
      const rowAfter = (row: number, y: number) =>
        toScreen(
          panned(resized(OPENING_CAMERA, view), { x: 0, y }),
          pixelOf(centreOf({ column: 0, row })),
        ).y;
      expect(rowAfter(0, -2000)).toBeGreaterThan(top);
      expect(rowAfter(MAP_ROWS - 1, 2000)).toBeLessThan(view.height - dock);
    },
  );

  it('zooms in about the pointer', () => {
    fc.assert(
      fc.property(between(0.5, 1), screenPixel, (factor, pointer) => {
        const before = toWorld(OPENING_CAMERA, pointer);
        const after = toWorld(zoomed(OPENING_CAMERA, factor, pointer), pointer);
        expect(after.x).toBeCloseTo(before.x);
        expect(after.y).toBeCloseTo(before.y);
      }),
      SEEDED,
    );
  });

  it('finds the tile that was clicked, anywhere in it, at any zoom, pan and size of page', () => {
    const anyTile = fc.record({ column: fc.nat(MAP_COLUMNS - 1), row: fc.nat(MAP_ROWS - 1) });
    const within = between(0.01, 31.99);
    fc.assert(
      fc.property(
        anyCamera,
        anyTile,
        within,
        within,
        between(0.3, 3),
        (camera, tile, across, down, scale) => {
          const { view } = camera;
          const box = { left: 37, top: 11, width: view.width * scale, height: view.height * scale };
          const { x, y } = toScreen(camera, {
            x: tile.column * 32 + across,
            y: tile.row * 32 + down,
          });
          const click = { clientX: box.left + x * scale, clientY: box.top + y * scale };
          expect(tileUnder(toWorld(camera, screenPixelOf(click, box, view)))).toEqual({ ...tile });
        },
      ),
      SEEDED,
    );
  });
});
