import { describe, expect, it } from 'vitest';
import type { Bounds } from '../../src/art/kit/drawing';
import { pixelOf } from '../../src/play/battle/camera';
import type { Mark } from '../../src/rules/battle/mark';
import { centreOf, type Tile } from '../../src/rules/core/geometry';
import type { FieldScene } from '../../src/scene/field';
import type { SceneFeature } from '../../src/scene/fieldFeatures';
import { signPlacesOf } from '../../src/stage/signPlaces';
import { loadTranslator } from '../../src/text/translator';
import { tile } from '../support/battle';
import { openSession } from '../support/battleSession';

const text = await loadTranslator('en');
const says = { key: 'wagon.post.ballista' };

function patchAt(at: Tile) {
  return { ...centreOf(at), radius: 32, says } as SceneFeature;
}

function sceneWith(slots: Tile[], marks: Mark[]): FieldScene {
  const { scene } = openSession();
  return { ...scene, map: { ...scene.map, slots }, marks: () => marks };
}

function isApart(a: Bounds, b: Bounds) {
  const isBeside = a.x + a.width <= b.x || b.x + b.width <= a.x;
  return isBeside || a.y + a.height <= b.y || b.y + b.height <= a.y;
}

describe('a sign of the ground', () => {
  const patch = patchAt(tile(5, 5));

  it('hangs under the middle of its feature where nothing is in the way', () => {
    const [sign] = signPlacesOf(sceneWith([], []), [patch], text, 1);
    expect(sign!.isAbove).toBe(false);
    expect(sign!.x + sign!.width / 2).toBeCloseTo(pixelOf(patch).x);
  });

  it('keeps off its neighbour’s sign', () => {
    const [first, second] = signPlacesOf(sceneWith([], []), [patch, patchAt(tile(7, 5))], text, 1);
    expect(isApart(first!, second!)).toBe(true);
  });

  it.each([
    ['a plot', [tile(5, 7)], []],
    ['a mark’s words', [], [{ ...centreOf(tile(7, 5)), look: 'post', captions: [says, says] }]],
  ])('stands above rather than cover %s', (_, slots, marks) => {
    expect(signPlacesOf(sceneWith(slots, marks), [patch], text, 1)[0]!.isAbove).toBe(true);
  });

  it('is placed once, and not in every frame', () => {
    const scene = sceneWith([], []);
    expect(signPlacesOf(scene, [patch], text, 1)).toBe(signPlacesOf(scene, [patch], text, 1));
  });
});
