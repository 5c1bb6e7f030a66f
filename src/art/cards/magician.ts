import angelWings from 'virtual:glyph/angel-wings';
import explosionRays from 'virtual:glyph/explosion-rays';
import fallingStar from 'virtual:glyph/falling-star';
import fireRing from 'virtual:glyph/fire-ring';
import fireWave from 'virtual:glyph/fire-wave';
import flamingArrow from 'virtual:glyph/flaming-arrow';
import focusedLightning from 'virtual:glyph/focused-lightning';
import gasMask from 'virtual:glyph/gas-mask';
import heartPlus from 'virtual:glyph/heart-plus';
import holyWater from 'virtual:glyph/holy-water';
import iceBolt from 'virtual:glyph/ice-bolt';
import iceSpear from 'virtual:glyph/ice-spear';
import magicShield from 'virtual:glyph/magic-shield';
import magicSwirl from 'virtual:glyph/magic-swirl';
import meditation from 'virtual:glyph/meditation';
import poisonGas from 'virtual:glyph/poison-gas';
import ringedBeam from 'virtual:glyph/ringed-beam';
import runeStone from 'virtual:glyph/rune-stone';
import snail from 'virtual:glyph/snail';
import snowflake2 from 'virtual:glyph/snowflake-2';
import snowing from 'virtual:glyph/snowing';
import sunbeams from 'virtual:glyph/sunbeams';
import teleport from 'virtual:glyph/teleport';
import tripleScratches from 'virtual:glyph/triple-scratches';
import wingedArrow from 'virtual:glyph/winged-arrow';
import type { CardPictures } from './picture';

export const MAGICIAN_PICTURES: CardPictures = {
  EnergyBolt: [ringedBeam, 'violet'],
  MagicGuard: [magicShield, 'blue'],
  MagicClaw: [tripleScratches, 'violet'],
  Teleport: [teleport, 'teal'],
  Slow: [snail, 'slate'],
  ArcaneBurst: [explosionRays, 'pink'],
  ManaSurge: [magicSwirl, 'blue'],
  StarShower: [fallingStar, 'dusk'],
  RuneWard: [runeStone, 'teal'],
  Meditation: [meditation, 'violet'],
  FireArrow: [flamingArrow, 'red'],
  PoisonBreath: [poisonGas, 'venom'],
  ElementAmp: [fireRing, 'orange'],
  FumeWard: [gasMask, 'venom'],
  Explosion: [fireWave, 'orange'],
  ThunderBolt: [focusedLightning, 'violet'],
  ColdBeam: [iceBolt, 'blue'],
  ChillingStep: [snowflake2, 'teal'],
  Blizzard: [snowing, 'blue'],
  IceSpear: [iceSpear, 'teal'],
  Heal: [heartPlus, 'pink'],
  Bless: [angelWings, 'gold'],
  HolyArrow: [wingedArrow, 'gold'],
  Dispel: [holyWater, 'teal'],
  ShiningRay: [sunbeams, 'gold'],
};
