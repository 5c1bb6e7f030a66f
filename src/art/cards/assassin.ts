import acidBlob from 'virtual:glyph/acid-blob';
import backstab from 'virtual:glyph/backstab';
import caltrops from 'virtual:glyph/caltrops';
import daggerRose from 'virtual:glyph/dagger-rose';
import daggers from 'virtual:glyph/daggers';
import drippingKnife from 'virtual:glyph/dripping-knife';
import dualityMask from 'virtual:glyph/duality-mask';
import hood from 'virtual:glyph/hood';
import juggler from 'virtual:glyph/juggler';
import plainDagger from 'virtual:glyph/plain-dagger';
import poisonBottle from 'virtual:glyph/poison-bottle';
import poisonCloud from 'virtual:glyph/poison-cloud';
import shuriken from 'virtual:glyph/shuriken';
import smokeBomb from 'virtual:glyph/smoke-bomb';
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
  ToxicCloud: [poisonCloud, 'venom'],
  Rupture: [acidBlob, 'violet'],
  VenomCoat: [poisonBottle, 'green'],
  Assassinate: [daggerRose, 'dusk'],
  DarkSight: [hood, 'dusk'],
  ShadowPartner: [twoShadows, 'violet'],
  SavageBlow: [daggers, 'red'],
  Steal: [snatch, 'gold'],
  QuickHands: [juggler, 'orange'],
};
