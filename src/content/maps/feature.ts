import type { FeatureId, PlacedFeature } from '../../rules/battle/features/feature';

export function feature(id: FeatureId, column: number, row: number): PlacedFeature {
  return { id, tile: { column, row } };
}
