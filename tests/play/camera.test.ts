import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  coveredBy,
  openingCamera,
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
import { CENTRE_TILE, wagonTileOf } from '../../src/rules/battle/fieldMap';
import { centreOf } from '../../src/rules/core/geometry';
import { PLAIN } from '../support/battle';

function cameraOn(columns: number, rows: number, hasWagon = true) {
  const map = { ...PLAIN, tiles: Array<string>(rows).fill('.'.repeat(columns)) };
  return openingCamera({ map, hasWagon, state: { base: centreOf(wagonTileOf(map)) } });
}

const [COLUMNS, ROWS] = [41, 23];
const OPENING_CAMERA = cameraOn(COLUMNS, ROWS, false);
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
  .tuple(fc.constantFrom(OPENING_CAMERA, cameraOn(25, 17), cameraOn(100, 29)), fc.array(move))
  .map(([opening, moves]) => moves.reduce((camera, each) => each(camera), opening));

function expectAxis(start: number, length: number, low: number, high: number) {
  if (length > high - low) {
    expect(start + length / 2).toBeCloseTo((low + high) / 2);
  } else {
    expect(start).toBeGreaterThanOrEqual(low);
    expect(start + length).toBeLessThanOrEqual(high + 1e-9);
  }
}

describe('the camera', () => {
  it('opens close on the wagon, above the hand', () => {
    const camera = cameraOn(COLUMNS, ROWS);
    const { x, y } = toScreen(camera, pixelOf(centreOf(CENTRE_TILE)));
    expect([Math.round(x), Math.round(y), camera.zoom]).toEqual([640, 324, 0.8]);
  });

  it('keeps its view inside the bounds, or centred on them where it is larger', () => {
    fc.assert(
      fc.property(anyCamera, (camera) => {
        const { x, y, zoom, view, bounds } = camera;
        expect(zoom).toBeGreaterThanOrEqual(0.75 * usualZoomOf(camera));
        expect(zoom).toBeLessThanOrEqual(1.5 * usualZoomOf(camera));
        expectAxis(x, view.width * zoom, bounds.x, bounds.x + bounds.width);
        expectAxis(y, view.height * zoom, bounds.y, bounds.y + bounds.height);
      }),
      SEEDED,
    );
  });

  it('never sees past the painted scenery', () => {
    fc.assert(
      fc.property(anyCamera, (camera) => {
        const corner = toWorld(camera, { x: camera.view.width, y: camera.view.height });
        expect(camera.x).toBeGreaterThanOrEqual(camera.picture.x - 1e-9);
        expect(camera.y).toBeGreaterThanOrEqual(camera.picture.y - 1e-9);
        expect(corner.x).toBeLessThanOrEqual(camera.picture.x + camera.picture.width + 1e-9);
        expect(corner.y).toBeLessThanOrEqual(camera.picture.y + camera.picture.height + 1e-9);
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
    { width: 667, height: 375, top: 52, dock: 198, panel: 106 },
    { width: 1280, height: 720, top: 94, dock: 306, panel: 180 },
  ])(
    'can bring the first and last rows clear of the panels at $width across',
    ({ top, dock, panel, ...view }) => {
      const rowAfter = (row: number, y: number) =>
        toScreen(
          panned(coveredBy(resized(OPENING_CAMERA, view), panel), { x: 0, y }),
          pixelOf(centreOf({ column: 0, row })),
        ).y;
      expect(rowAfter(0, -2000)).toBeGreaterThan(top);
      expect(rowAfter(ROWS - 1, 2000)).toBeLessThan(view.height - dock);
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
    const anyTile = fc.record({ column: fc.nat(COLUMNS - 1), row: fc.nat(ROWS - 1) });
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
