import acidBlob from 'virtual:glyph/acid-blob';
import backstab from 'virtual:glyph/backstab';
import caltrops from 'virtual:glyph/caltrops';
import cloakDagger from 'virtual:glyph/cloak-dagger';
import daggerRose from 'virtual:glyph/dagger-rose';
import daggers from 'virtual:glyph/daggers';
import dreadSkull from 'virtual:glyph/dread-skull';
import drippingKnife from 'virtual:glyph/dripping-knife';
import dualityMask from 'virtual:glyph/duality-mask';
import dustCloud from 'virtual:glyph/dust-cloud';
import hood from 'virtual:glyph/hood';
import juggler from 'virtual:glyph/juggler';
import ninjaMask from 'virtual:glyph/ninja-mask';
import plainDagger from 'virtual:glyph/plain-dagger';
import poisonBottle from 'virtual:glyph/poison-bottle';
import poisonCloud from 'virtual:glyph/poison-cloud';
import sacrificialDagger from 'virtual:glyph/sacrificial-dagger';
import scorpionTail from 'virtual:glyph/scorpion-tail';
import shuriken from 'virtual:glyph/shuriken';
import smokeBomb from 'virtual:glyph/smoke-bomb';
import snakeSpiral from 'virtual:glyph/snake-spiral';
import snatch from 'virtual:glyph/snatch';
import sprint from 'virtual:glyph/sprint';
import swordClash from 'virtual:glyph/sword-clash';
import twoShadows from 'virtual:glyph/two-shadows';
import type { CardPictures } from './picture';

export const ASSASSIN_PICTURES: CardPictures = {
  Stab: [plainDagger, 'red'],
  Parry: [swordClash, 'blue'],
  PoisonedBlade: [drippingKnife, 'venom'],
  ThrowingStar: [shuriken, 'slate'],
  Feint: [dualityMask, 'teal'],
  Finisher: [backstab, 'red'],
  Caltrops: [caltrops, 'green'],
  SmokeBomb: [smokeBomb, 'slate'],
  Haste: [sprint, 'orange'],
  Ambush: [cloakDagger, 'dusk'],
  ToxicCloud: [poisonCloud, 'venom'],
  Rupture: [acidBlob, 'violet'],
  VenomCoat: [poisonBottle, 'green'],
  Fester: [snakeSpiral, 'venom'],
  NumbingSting: [scorpionTail, 'teal'],
  Assassinate: [daggerRose, 'dusk'],
  DarkSight: [hood, 'dusk'],
  ShadowPartner: [twoShadows, 'violet'],
  ShadowStep: [ninjaMask, 'slate'],
  DeathMark: [dreadSkull, 'red'],
  SavageBlow: [daggers, 'red'],
  Steal: [snatch, 'gold'],
  QuickHands: [juggler, 'orange'],
  PocketSand: [dustCloud, 'gold'],
  CheapShot: [sacrificialDagger, 'violet'],
};
