import type { FeatureDef, FeatureId } from '../../rules/battle/features/feature';

export const FEATURES: Readonly<Record<FeatureId, FeatureDef>> = {
  hill: { radius: 50, modifiers: { range: 20 } },
  ford: { radius: 66, modifiers: { moveSpeed: -35, damageTaken: 25 } },
  thicket: { radius: 50, modifiers: { rangedResist: 50 } },
  powder: {
    radius: 48,
    blast: {
      radius: 96,
      damage: 30,
      stunSeconds: 0,
      look: 'fire',
      fuseSeconds: 0.8,
      restSeconds: 25,
    },
  },
  ice: { radius: 82, modifiers: { moveSpeed: 40 }, isSlippery: true },
  drift: { radius: 50, modifiers: { moveSpeed: -50 } },
  crystal: {
    radius: 48,
    blast: {
      radius: 96,
      damage: 6,
      stunSeconds: 4,
      look: 'frost',
      fuseSeconds: 0.8,
      restSeconds: 20,
    },
  },
  vent: {
    radius: 48,
    blast: {
      radius: 58,
      damage: 12,
      stunSeconds: 0,
      look: 'fire',
      fuseSeconds: 2,
      restSeconds: 2,
      patience: 4,
    },
  },
  runes: { radius: 50, modifiers: { attackPercent: 40, damageTaken: 25 } },
};
