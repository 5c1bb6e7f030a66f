import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { stageSetupOf } from '../../src/rules/frontier/stageBattle';
import { loadTranslator } from '../../src/text/translator';
import { featureBoxesOf } from '../../src/ui/battle/overlays/featureBoxes';
import { openSession } from '../support/battleSession';
import { attemptAt, progressWith } from '../support/frontier';

const openStage = (stageId: string) =>
  openSession(stageSetupOf(CATALOGUE, progressWith(), attemptAt(stageId)));

it('leaves a plaque nothing to step round while the signs are held back', async () => {
  const text = await loadTranslator('en');
  const { scene, controls } = openStage('meadow_road');
  const boxes = () => featureBoxesOf(scene, controls.get().camera, text);
  expect(boxes()).not.toEqual([]);
  controls.set({ holdsBackSigns: true });
  expect(boxes()).toEqual([]);
});

it('holds back a device’s sign with the others', () => {
  const { scene, controls } = openStage('twin_trails');
  expect(scene.device?.()?.isSignUp).toBe(true);
  controls.set({ holdsBackSigns: true });
  expect(scene.device?.()?.isSignUp).toBe(false);
});
