import barbedSpear from 'virtual:glyph/barbed-spear';
import battleAxe from 'virtual:glyph/battle-axe';
import blood from 'virtual:glyph/blood';
import bloodySword from 'virtual:glyph/bloody-sword';
import breastplate from 'virtual:glyph/breastplate';
import broadsword from 'virtual:glyph/broadsword';
import crackedShield from 'virtual:glyph/cracked-shield';
import crossedSwords from 'virtual:glyph/crossed-swords';
import dragonHead from 'virtual:glyph/dragon-head';
import enrage from 'virtual:glyph/enrage';
import hammerDrop from 'virtual:glyph/hammer-drop';
import heartArmor from 'virtual:glyph/heart-armor';
import pikeman from 'virtual:glyph/pikeman';
import shieldBash from 'virtual:glyph/shield-bash';
import shieldReflect from 'virtual:glyph/shield-reflect';
import shouting from 'virtual:glyph/shouting';
import spears from 'virtual:glyph/spears';
import spikedArmor from 'virtual:glyph/spiked-armor';
import stoneWall from 'virtual:glyph/stone-wall';
import swordSpin from 'virtual:glyph/sword-spin';
import templarShield from 'virtual:glyph/templar-shield';
import trident from 'virtual:glyph/trident';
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
  BloodPrice: [blood, 'red'],
  Rage: [enrage, 'red'],
  ComboAttack: [crossedSwords, 'orange'],
  Berserk: [wolfHowl, 'dusk'],
  LastStand: [bloodySword, 'dusk'],
  Behead: [battleAxe, 'red'],
  KnightsOath: [templarShield, 'gold'],
  Threaten: [visoredHelm, 'slate'],
  HolyCharge: [wingedShield, 'gold'],
  Judgement: [hammerDrop, 'gold'],
  Retribution: [shieldReflect, 'blue'],
  PikeWall: [spears, 'green'],
  Impale: [barbedSpear, 'red'],
  DragonSweep: [dragonHead, 'teal'],
  Skewer: [trident, 'orange'],
  Phalanx: [pikeman, 'slate'],
};
