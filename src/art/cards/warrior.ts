import barbedSpear from 'virtual:glyph/barbed-spear';
import breastplate from 'virtual:glyph/breastplate';
import broadsword from 'virtual:glyph/broadsword';
import crackedShield from 'virtual:glyph/cracked-shield';
import crossedSwords from 'virtual:glyph/crossed-swords';
import dragonHead from 'virtual:glyph/dragon-head';
import enrage from 'virtual:glyph/enrage';
import heartArmor from 'virtual:glyph/heart-armor';
import shieldBash from 'virtual:glyph/shield-bash';
import shouting from 'virtual:glyph/shouting';
import spears from 'virtual:glyph/spears';
import spikedArmor from 'virtual:glyph/spiked-armor';
import stoneWall from 'virtual:glyph/stone-wall';
import swordSpin from 'virtual:glyph/sword-spin';
import templarShield from 'virtual:glyph/templar-shield';
import visoredHelm from 'virtual:glyph/visored-helm';
import wingedShield from 'virtual:glyph/winged-shield';
import wolfHowl from 'virtual:glyph/wolf-howl';
import type { CardPictures } from './picture';

export const WARRIOR_PICTURES: CardPictures = {
  PowerStrike: [broadsword, 'red'],
  IronBody: [breastplate, 'blue'],
  ShieldBash: [shieldBash, 'orange'],
  SlashBlast: [swordSpin, 'red'],
  WarCry: [shouting, 'orange'],
  Sunder: [crackedShield, 'red'],
  Bulwark: [stoneWall, 'slate'],
  SecondWind: [heartArmor, 'pink'],
  SpikedMail: [spikedArmor, 'green'],
  Rage: [enrage, 'red'],
  ComboAttack: [crossedSwords, 'orange'],
  Berserk: [wolfHowl, 'dusk'],
  KnightsOath: [templarShield, 'gold'],
  Threaten: [visoredHelm, 'slate'],
  HolyCharge: [wingedShield, 'gold'],
  PikeWall: [spears, 'green'],
  Impale: [barbedSpear, 'red'],
  DragonSweep: [dragonHead, 'teal'],
};
