import { act, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { pointOf, toWorld } from '../../../src/play/battle/camera';
import { centreOf, tileAt, toPixels } from '../../../src/rules/core/geometry';
import type { SceneFeature } from '../../../src/scene/fieldFeatures';
import { overlap } from '../../../src/ui/battle/overlays/placeClear';
import { onScreen } from '../../support/battleSession';
import { renderBattle } from '../../support/hud';

function plaqueBox() {
  const { style } = screen.getAllByRole('group', { name: 'Next wave' })[0]!;
  const pixels = (side: string) => parseFloat(style.getPropertyValue(side));
  return {
    left: pixels('left'),
    top: pixels('top'),
    width: pixels('width'),
    height: pixels('height'),
  };
}

it('moves a wave’s plaque off a keg whose sign is up', () => {
  const { session } = renderBattle();
  const { left, top, width, height } = plaqueBox();
  const middle = { x: left + width / 2, y: top + height / 2 };
  const { camera } = session.controls.get();
  const { x, y } = toWorld(camera, middle);
  const says = { key: 'hud.shop' };
  const keg = {
    x: x / toPixels(1),
    y: y / toPixels(1),
    radius: 20,
    blast: { radius: 60, share: 0 },
    says,
    isSignUp: true,
  };
  session.scene.features = () => [keg as SceneFeature];
  act(() => session.runTo(0));
  expect(
    overlap(plaqueBox(), { left: middle.x - 20, top: middle.y - 20, width: 40, height: 40 }),
  ).toBe(false);
});

it('moves a wave’s plaque off an empty plot', () => {
  const { session, run } = renderBattle();
  const { left, top, width, height } = plaqueBox();
  const middle = { x: left + width / 2, y: top + height / 2 };
  const plot = tileAt(pointOf(toWorld(session.controls.get().camera, middle)));
  Object.assign(session.scene, { map: { ...session.scene.map, slots: [plot] } });
  run(0);
  const { x, y } = onScreen(session, centreOf(plot));
  expect(overlap(plaqueBox(), { left: x - 20, top: y - 20, width: 40, height: 40 })).toBe(false);
});
