import { COMMON_FEATS } from './commonFeats';
import { EXPEDITION_FEATS } from './expeditionFeats';
import { FRONTIER_FEATS } from './frontierFeats';
import { TRIALS_FEATS } from './trialsFeats';

export const FEATS = [...EXPEDITION_FEATS, ...FRONTIER_FEATS, ...TRIALS_FEATS, ...COMMON_FEATS];
