import acrobatic from 'virtual:glyph/acrobatic';
import allSeeingEye from 'virtual:glyph/all-seeing-eye';
import archeryTarget from 'virtual:glyph/archery-target';
import arrowCluster from 'virtual:glyph/arrow-cluster';
import arrowsShield from 'virtual:glyph/arrows-shield';
import barbedArrow from 'virtual:glyph/barbed-arrow';
import boarTusks from 'virtual:glyph/boar-tusks';
import brightExplosion from 'virtual:glyph/bright-explosion';
import broadheadArrow from 'virtual:glyph/broadhead-arrow';
import crossbow from 'virtual:glyph/crossbow';
import crosshair from 'virtual:glyph/crosshair';
import doubleShot from 'virtual:glyph/double-shot';
import eagleEmblem from 'virtual:glyph/eagle-emblem';
import eyeTarget from 'virtual:glyph/eye-target';
import hidden from 'virtual:glyph/hidden';
import lungs from 'virtual:glyph/lungs';
import onTarget from 'virtual:glyph/on-target';
import quiver from 'virtual:glyph/quiver';
import ricochet from 'virtual:glyph/ricochet';
import splitArrows from 'virtual:glyph/split-arrows';
import strikingArrows from 'virtual:glyph/striking-arrows';
import supersonicArrow from 'virtual:glyph/supersonic-arrow';
import whirlwind from 'virtual:glyph/whirlwind';
import wingfoot from 'virtual:glyph/wingfoot';
import wolfTrap from 'virtual:glyph/wolf-trap';
import type { CardPictures } from './picture';

export const ARCHER_PICTURES: CardPictures = {
  ArrowShot: [broadheadArrow, 'green'],
  Sidestep: [wingfoot, 'blue'],
  MarkedShot: [archeryTarget, 'red'],
  DoubleShot: [doubleShot, 'orange'],
  QuickShot: [supersonicArrow, 'teal'],
  CoveringFire: [arrowsShield, 'blue'],
  Volley: [strikingArrows, 'green'],
  TakeAim: [eyeTarget, 'gold'],
  Fletching: [quiver, 'orange'],
  Camouflage: [hidden, 'green'],
  ArrowRain: [arrowCluster, 'teal'],
  ArrowBomb: [brightExplosion, 'red'],
  HuntingHawk: [eagleEmblem, 'violet'],
  BarbedArrow: [barbedArrow, 'venom'],
  Cull: [boarTusks, 'orange'],
  Snipe: [crosshair, 'red'],
  PiercingBolt: [crossbow, 'slate'],
  DeadEye: [allSeeingEye, 'dusk'],
  WeakSpot: [onTarget, 'gold'],
  HoldBreath: [lungs, 'blue'],
  Strafe: [splitArrows, 'orange'],
  SnareTrap: [wolfTrap, 'slate'],
  WindWalk: [whirlwind, 'teal'],
  Ricochet: [ricochet, 'gold'],
  HitAndRun: [acrobatic, 'green'],
};
