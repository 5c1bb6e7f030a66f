import { BAT_HOLLOW } from './batHollow';
import { CINDER_SPLIT } from './cinderSplit';
import { OLD_FORGE } from './oldForge';
import { DEMON_THRONE } from './demonThrone';
import { ELDER_GROVE } from './elderGrove';
import { FROZEN_FORK } from './frozenFork';
import { GLACIER_CROSS } from './glacierCross';
import { HARPY_PASS } from './harpyPass';
import { IRON_MARCH } from './ironMarch';
import { LICH_COURT } from './lichCourt';
import { MEADOW_ROAD } from './meadowRoad';
import { MILLER_RACE } from './millerRace';
import { OGRE_GATE } from './ogreGate';
import { SPIDER_DEEP } from './spiderDeep';
import { THREE_GATES } from './threeGates';
import { TOLL_ROAD } from './tollRoad';
import { TWIN_TRAILS } from './twinTrails';
import { WRECK_BAY } from './wreckBay';

const ALL = [
  MEADOW_ROAD,
  TWIN_TRAILS,
  BAT_HOLLOW,
  OGRE_GATE,
  MILLER_RACE,
  ELDER_GROVE,
  FROZEN_FORK,
  HARPY_PASS,
  SPIDER_DEEP,
  GLACIER_CROSS,
  WRECK_BAY,
  LICH_COURT,
  CINDER_SPLIT,
  IRON_MARCH,
  TOLL_ROAD,
  THREE_GATES,
  OLD_FORGE,
  DEMON_THRONE,
];

export const STAGE_FIELDS = ALL.map(({ map }) => map);
export const STAGE_BATTLES = ALL.map(({ battle }) => battle);
