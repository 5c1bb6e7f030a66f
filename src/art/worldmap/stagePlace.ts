import { STAGES } from '../../content/frontier/stageMap';
import type { StagePlace } from '../../content/pieces';
import { lookup } from '../../rules/core/table';

const PLACES = Object.fromEntries(STAGES.map(({ id, art }) => [id, art]));

export function stagePlace(stageId: string): StagePlace {
  return lookup(PLACES, stageId);
}
