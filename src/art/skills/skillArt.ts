import anvilImpact from 'virtual:glyph/anvil-impact';
import arrowCluster from 'virtual:glyph/arrow-cluster';
import bugleCall from 'virtual:glyph/bugle-call';
import burningMeteor from 'virtual:glyph/burning-meteor';
import checkedShield from 'virtual:glyph/checked-shield';
import coinsPile from 'virtual:glyph/coins-pile';
import deadlyStrike from 'virtual:glyph/deadly-strike';
import eagleEmblem from 'virtual:glyph/eagle-emblem';
import fallingStar from 'virtual:glyph/falling-star';
import fireBowl from 'virtual:glyph/fire-bowl';
import frozenOrb from 'virtual:glyph/frozen-orb';
import heartArmor from 'virtual:glyph/heart-armor';
import magicSwirl from 'virtual:glyph/magic-swirl';
import pitchfork from 'virtual:glyph/pitchfork';
import poisonBottle from 'virtual:glyph/poison-bottle';
import quakeStomp from 'virtual:glyph/quake-stomp';
import spiralArrow from 'virtual:glyph/spiral-arrow';
import trowel from 'virtual:glyph/trowel';
import visoredHelm from 'virtual:glyph/visored-helm';
import watchtower from 'virtual:glyph/watchtower';
import { glyphsFrom, type GlyphTable } from '../kit/glyph';

const SKILL_PICTURES: GlyphTable = {
  reinforcements: [pitchfork, '#f3dc9a'],
  rain_of_fire: [burningMeteor, '#ff9a3c'],
  iron_will: [heartArmor, '#ff8a7a'],
  ground_slam: [quakeStomp, '#f0c27a'],
  last_bastion: [checkedShield, '#ffd257'],
  hawk_eye: [eagleEmblem, '#f6efcd'],
  pinning_arrow: [spiralArrow, '#c9f08a'],
  arrow_storm: [arrowCluster, '#ffd257'],
  ley_lines: [magicSwirl, '#e3b8ff'],
  rime_circle: [frozenOrb, '#b5e8ff'],
  starfall: [fallingStar, '#ffe75c'],
  cutpurse: [coinsPile, '#ffd257'],
  venom_flask: [poisonBottle, '#b8f24e'],
  death_sentence: [deadlyStrike, '#ff8a7a'],
};

const STAR_UPGRADE_PICTURES: GlyphTable = {
  armoury: [anvilImpact, '#ffb46b'],
  lookouts: [watchtower, '#c9f08a'],
  drill_yard: [visoredHelm, '#cfe3f5'],
  masons: [trowel, '#f3dc9a'],
  brimstone: [fireBowl, '#ff8a4a'],
  war_horn: [bugleCall, '#ffd257'],
};

/** A spell, or a passive, active or ultimate skill. */
export const skillArt = glyphsFrom(SKILL_PICTURES, 'skill');

export const starUpgradeArt = glyphsFrom(STAR_UPGRADE_PICTURES, 'star upgrade');
