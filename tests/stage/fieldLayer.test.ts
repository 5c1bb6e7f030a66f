import type Konva from 'konva';
import { describe, expect, it } from 'vitest';
import { VIEW, type Camera, type Pixel } from '../../src/play/battle/camera';
import { Shake } from '../../src/stage/effects/shake';
import { lookThrough } from '../../src/stage/fieldLayer';

const picture = { x: 0, y: 0, width: 2000, height: 1000 };
const lens = { view: VIEW, covered: 0, bounds: picture, picture, isFollowing: true };

function placeUnder(at: Pixel, shake: Pixel, pixelRatio = 1): Pixel {
  const place = { x: NaN, y: NaN };
  const layer = {
    getCanvas: () => ({ pixelRatio }),
    x: (x: number) => (place.x = x + 0),
    y: (y: number) => (place.y = y + 0),
    scaleX() {},
    scaleY() {},
  };
  const camera: Camera = { ...lens, ...at, zoom: 1 };
  lookThrough(layer as unknown as Konva.Layer, camera, shake);
  return place;
}

describe('the field under a camera', () => {
  it('lies on whole pixels of the screen', () => {
    expect(placeUnder({ x: 100.4, y: 50.1 }, { x: 0, y: 0 }, 2)).toEqual({ x: -100.5, y: -50 });
  });

  it('is thrown by a shake, but never so as to show the edge of its scenery', () => {
    expect(placeUnder({ x: 100, y: 50 }, { x: 7, y: -4 })).toEqual({ x: -93, y: -54 });
    expect(placeUnder({ x: 2, y: 280 }, { x: 7, y: -4 })).toEqual({ x: 0, y: -280 });
  });
});

it('a shake swings to both sides and comes to rest', () => {
  const shake = new Shake();
  shake.begin(6);
  const swings = Array.from({ length: 7 }, () => {
    const { x } = shake.offset;
    shake.advance(80);
    return Math.round(x);
  });
  expect(swings).toEqual([6, -5, 4, -3, 2, -1, 0]);
});
