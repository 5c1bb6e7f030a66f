import acid from 'virtual:glyph/acid';
import archeryTarget from 'virtual:glyph/archery-target';
import arrowCluster from 'virtual:glyph/arrow-cluster';
import cannonShot from 'virtual:glyph/cannon-shot';
import directionSigns from 'virtual:glyph/direction-signs';
import gears from 'virtual:glyph/gears';
import guards from 'virtual:glyph/guards';
import heartPlus from 'virtual:glyph/heart-plus';
import oldWagon from 'virtual:glyph/old-wagon';
import quakeStomp from 'virtual:glyph/quake-stomp';
import quicksand from 'virtual:glyph/quicksand';
import rallyTheTroops from 'virtual:glyph/rally-the-troops';
import shieldEchoes from 'virtual:glyph/shield-echoes';
import stakesFence from 'virtual:glyph/stakes-fence';
import wildfires from 'virtual:glyph/wildfires';
import type { CardPictures } from './picture';

export const TACTIC_PICTURES: CardPictures = {
  FocusFire: [archeryTarget, 'orange'],
  SuppressingFire: [arrowCluster, 'orange'],
  Escort: [oldWagon, 'orange'],
  FirstAid: [heartPlus, 'pink'],
  Barrage: [cannonShot, 'red'],
  Regroup: [rallyTheTroops, 'gold'],
  ShieldWall: [shieldEchoes, 'blue'],
  AcidFlask: [acid, 'venom'],
  Overclock: [gears, 'gold'],
  Shockwave: [quakeStomp, 'slate'],
  TarPit: [quicksand, 'dusk'],
  Blockade: [stakesFence, 'green'],
  Detour: [directionSigns, 'teal'],
  CallToArms: [guards, 'blue'],
  Wildfire: [wildfires, 'red'],
};
