import brokenHeart from 'virtual:glyph/broken-heart';
import cardJoker from 'virtual:glyph/card-joker';
import crownOfThorns from 'virtual:glyph/crown-of-thorns';
import drum from 'virtual:glyph/drum';
import executionerHood from 'virtual:glyph/executioner-hood';
import fangs from 'virtual:glyph/fangs';
import feather from 'virtual:glyph/feather';
import gemPendant from 'virtual:glyph/gem-pendant';
import hourglass from 'virtual:glyph/hourglass';
import incense from 'virtual:glyph/incense';
import leechingWorm from 'virtual:glyph/leeching-worm';
import mailedFist from 'virtual:glyph/mailed-fist';
import mirrorMirror from 'virtual:glyph/mirror-mirror';
import plagueDoctorProfile from 'virtual:glyph/plague-doctor-profile';
import prayerBeads from 'virtual:glyph/prayer-beads';
import ringingBell from 'virtual:glyph/ringing-bell';
import sharpAxe from 'virtual:glyph/sharp-axe';
import spikedShell from 'virtual:glyph/spiked-shell';
import swapBag from 'virtual:glyph/swap-bag';
import turtleShell from 'virtual:glyph/turtle-shell';
import vial from 'virtual:glyph/vial';
import voodooDoll from 'virtual:glyph/voodoo-doll';
import type { GlyphTable } from '../kit/glyph';

export const DUEL_RELIC_PICTURES: GlyphTable = {
  venom_vial: [vial, '#8dde4a'],
  plague_mask: [plagueDoctorProfile, '#c9d98a'],
  war_drum: [drum, '#f0834a'],
  bramble_crown: [crownOfThorns, '#7fc95a'],
  tortoise_charm: [turtleShell, '#5cc9a7'],
  hawk_feather: [feather, '#f3c678'],
  vampire_tooth: [fangs, '#ffd9d9'],
  smoke_pouch: [swapBag, '#b9c3d6'],
  cursed_hourglass: [hourglass, '#d49bff'],
  echo_bell: [ringingBell, '#ffd84a'],
  shield_spike: [spikedShell, '#9fd0f5'],
  hex_doll: [voodooDoll, '#f59ac0'],
  whetstone: [sharpAxe, '#c3d2dc'],
  sleeve_joker: [cardJoker, '#fbefcd'],
  cracked_locket: [gemPendant, '#ff9ac4'],
  leech_jar: [leechingWorm, '#e07a8a'],
  glass_heart: [brokenHeart, '#bfeaff'],
  headsmans_hood: [executionerHood, '#d98a7a'],
  grudge_mirror: [mirrorMirror, '#c9b8ff'],
  bitter_incense: [incense, '#b8e04e'],
  prayer_beads: [prayerBeads, '#e8c487'],
  iron_fist: [mailedFist, '#aebfd0'],
};
