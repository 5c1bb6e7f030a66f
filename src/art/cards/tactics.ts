import acid from 'virtual:glyph/acid';
import bandageRoll from 'virtual:glyph/bandage-roll';
import cannonShot from 'virtual:glyph/cannon-shot';
import crossedAxes from 'virtual:glyph/crossed-axes';
import directionSigns from 'virtual:glyph/direction-signs';
import gears from 'virtual:glyph/gears';
import guards from 'virtual:glyph/guards';
import landMine from 'virtual:glyph/land-mine';
import multipleTargets from 'virtual:glyph/multiple-targets';
import oldWagon from 'virtual:glyph/old-wagon';
import quakeStomp from 'virtual:glyph/quake-stomp';
import quicksand from 'virtual:glyph/quicksand';
import rallyTheTroops from 'virtual:glyph/rally-the-troops';
import shieldEchoes from 'virtual:glyph/shield-echoes';
import stakesFence from 'virtual:glyph/stakes-fence';
import swamp from 'virtual:glyph/swamp';
import targetArrows from 'virtual:glyph/target-arrows';
import targeting from 'virtual:glyph/targeting';
import towerFlag from 'virtual:glyph/tower-flag';
import wildfires from 'virtual:glyph/wildfires';
import woodenCrate from 'virtual:glyph/wooden-crate';
import type { CardPictures } from './picture';

export const TACTIC_PICTURES: CardPictures = {
  FocusFire: [targeting, 'orange'],
  SuppressingFire: [multipleTargets, 'orange'],
  Escort: [oldWagon, 'orange'],
  FirstAid: [bandageRoll, 'pink'],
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
  MopUp: [crossedAxes, 'orange'],
  TowerCaptain: [towerFlag, 'orange'],
  Resupply: [woodenCrate, 'green'],
  Crossfire: [targetArrows, 'red'],
  BuriedCharge: [landMine, 'slate'],
  Miasma: [swamp, 'venom'],
};
