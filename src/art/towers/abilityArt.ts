import deathSkull from 'virtual:glyph/death-skull';
import fangs from 'virtual:glyph/fangs';
import fireZone from 'virtual:glyph/fire-zone';
import headshot from 'virtual:glyph/headshot';
import healing from 'virtual:glyph/healing';
import knockedOutStars from 'virtual:glyph/knocked-out-stars';
import lightningBranches from 'virtual:glyph/lightning-branches';
import magicPortal from 'virtual:glyph/magic-portal';
import piercedBody from 'virtual:glyph/pierced-body';
import poisonBottle from 'virtual:glyph/poison-bottle';
import shatteredGlass from 'virtual:glyph/shattered-glass';
import snowflake2 from 'virtual:glyph/snowflake-2';
import teslaCoil from 'virtual:glyph/tesla-coil';
import treeRoots from 'virtual:glyph/tree-roots';
import whirlwind from 'virtual:glyph/whirlwind';
import wingedSword from 'virtual:glyph/winged-sword';
import { glyphsFrom, type GlyphTable } from '../kit/glyph';

const GLYPHS: GlyphTable = {
  snipers_shot: [headshot, '#ffe9b0'],
  piercing_round: [piercedBody, '#c3d2dc'],
  venom_tips: [poisonBottle, '#8dde4a'],
  grasping_roots: [treeRoots, '#c9a05c'],
  lay_on_hands: [healing, '#9bf06a'],
  holy_strike: [wingedSword, '#ffe36a'],
  whirlwind: [whirlwind, '#d8ecf5'],
  bloodlust: [fangs, '#ff7a66'],
  burning_pitch: [fireZone, '#ff9a3a'],
  concussion: [knockedOutStars, '#ffd84a'],
  forked_bolt: [lightningBranches, '#8fe6ff'],
  static_field: [teslaCoil, '#8fe6ff'],
  death_ray: [deathSkull, '#d9a0ff'],
  banishment: [magicPortal, '#c08bff'],
  blizzard: [snowflake2, '#c9f6ff'],
  brittle_ice: [shatteredGlass, '#a8dcff'],
};

export const abilityArt = glyphsFrom(GLYPHS, 'ability');
