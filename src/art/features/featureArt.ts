import type { Feature, FeatureId } from '../../rules/battle/features/feature';
import type { Land } from '../../rules/battle/fieldMap';
import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { frostCrystal, kegs, ventFire } from './hazards';
import { drift, ford, hill, ice, runes, stain, thicket, vent } from './patches';

interface FeatureLook {
  /** The edge of its sign. */
  readonly colour: string;
  /** The side of a square that holds its patch. */
  readonly size: number;
  readonly patch: (land: Land) => string;
  readonly stands?: (isLit: boolean, frame: number) => string;
}

export const FEATURE_LOOKS: Readonly<Record<FeatureId, FeatureLook>> = {
  hill: { colour: '#3df0a8', size: 184, patch: hill },
  ford: { colour: '#86e0f0', size: 180, patch: ford },
  thicket: { colour: '#9be05a', size: 144, patch: thicket },
  powder: { colour: '#ffb627', size: 84, patch: () => stain('#2b1a14'), stands: kegs },
  ice: { colour: '#86e0f0', size: 216, patch: ice },
  drift: { colour: '#dcecff', size: 148, patch: drift },
  crystal: { colour: '#55c4ff', size: 84, patch: () => stain('#4f9fd0'), stands: frostCrystal },
  vent: { colour: '#ff7a1f', size: 140, patch: vent, stands: ventFire },
  runes: { colour: '#ff7ad9', size: 124, patch: runes },
};

/** The part that lies flat, and never changes. */
export const patchArt = memoise((id: FeatureId, land: Land): Drawing => {
  const { patch, size } = FEATURE_LOOKS[id];
  return centred(patch(land), size);
});

/** The frames of what stands on it, in each phase. */
export const hazardFrames = memoise((id: FeatureId): Record<Feature['phase'], Drawing[]> => {
  const { stands } = FEATURE_LOOKS[id];
  const frames = (isLit: boolean): Drawing[] =>
    stands ? [0, 1].map((frame) => standing(stands(isLit, frame), 42, 66, 26)) : [];
  return { ready: frames(false), lit: frames(true), spent: [] };
});

export function featureDrawings(id: FeatureId, land: Land): Drawing[] {
  return [patchArt(id, land), ...Object.values(hazardFrames(id)).flat()];
}

/** The whole of it in one picture, for a panel. */
export const featurePortrait = memoise((id: FeatureId, land: Land): Drawing => {
  const { patch, size, stands } = FEATURE_LOOKS[id];
  return stands ? standing(patch(land) + stands(true, 0), 44, 62, 26) : centred(patch(land), size);
});
