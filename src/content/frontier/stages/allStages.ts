import { BAT_HOLLOW } from './batHollow';
import { CINDER_SPLIT } from './cinderSplit';
import { DEMON_THRONE } from './demonThrone';
import { FROZEN_FORK } from './frozenFork';
import { GLACIER_CROSS } from './glacierCross';
import { HARPY_PASS } from './harpyPass';
import { IRON_MARCH } from './ironMarch';
import { LICH_COURT } from './lichCourt';
import { MEADOW_ROAD } from './meadowRoad';
import { OGRE_GATE } from './ogreGate';
import { THREE_GATES } from './threeGates';
import { TWIN_TRAILS } from './twinTrails';

const ALL = [
  MEADOW_ROAD,
  TWIN_TRAILS,
  BAT_HOLLOW,
  OGRE_GATE,
  FROZEN_FORK,
  HARPY_PASS,
  GLACIER_CROSS,
  LICH_COURT,
  CINDER_SPLIT,
  IRON_MARCH,
  THREE_GATES,
  DEMON_THRONE,
];

export const STAGE_FIELDS = ALL.map(({ map }) => map);
export const STAGE_BATTLES = ALL.map(({ battle }) => battle);
