import ballerinaShoes from 'virtual:glyph/ballerina-shoes';
import cartwheel from 'virtual:glyph/cartwheel';
import chaliceDrops from 'virtual:glyph/chalice-drops';
import clockwork from 'virtual:glyph/clockwork';
import cookingPot from 'virtual:glyph/cooking-pot';
import fireworkRocket from 'virtual:glyph/firework-rocket';
import holyGrail from 'virtual:glyph/holy-grail';
import horseshoe from 'virtual:glyph/horseshoe';
import huntingHorn from 'virtual:glyph/hunting-horn';
import lanternFlame from 'virtual:glyph/lantern-flame';
import laurelCrown from 'virtual:glyph/laurel-crown';
import lightningArc from 'virtual:glyph/lightning-arc';
import medal from 'virtual:glyph/medal';
import meteorImpact from 'virtual:glyph/meteor-impact';
import oilDrum from 'virtual:glyph/oil-drum';
import powder from 'virtual:glyph/powder';
import prism from 'virtual:glyph/prism';
import ramProfile from 'virtual:glyph/ram-profile';
import ruleBook from 'virtual:glyph/rule-book';
import shinyPurse from 'virtual:glyph/shiny-purse';
import sickle from 'virtual:glyph/sickle';
import snowBottle from 'virtual:glyph/snow-bottle';
import spiderWeb from 'virtual:glyph/spider-web';
import sprout from 'virtual:glyph/sprout';
import spyglass from 'virtual:glyph/spyglass';
import stoneTablet from 'virtual:glyph/stone-tablet';
import sunrise from 'virtual:glyph/sunrise';
import toolbox from 'virtual:glyph/toolbox';
import trowel from 'virtual:glyph/trowel';
import waxSeal from 'virtual:glyph/wax-seal';
import whistle from 'virtual:glyph/whistle';
import type { GlyphTable } from '../kit/glyph';

export const FIELD_RELIC_PICTURES: GlyphTable = {
  signal_flare: [fireworkRocket, '#ff7a5c'],
  brass_gears: [clockwork, '#e8b04a'],
  spotters_lens: [spyglass, '#8fd3f4'],
  masons_trowel: [trowel, '#c3d2dc'],
  alchemists_purse: [shinyPurse, '#b8e04e'],
  drill_manual: [ruleBook, '#e8c487'],
  growth_chart: [sprout, '#7fe06a'],
  victory_laurel: [laurelCrown, '#ffd84a'],
  herald_horn: [huntingHorn, '#fbefcd'],
  spiked_wheels: [cartwheel, '#d9964a'],
  tinkers_kit: [toolbox, '#f0834a'],
  dancing_shoes: [ballerinaShoes, '#ff9ac4'],
  captains_whistle: [whistle, '#d9f3ff'],
  powder_keg: [powder, '#ff6a4a'],
  lucky_horseshoe: [horseshoe, '#ffd84a'],
  lightning_rod: [lightningArc, '#ffe75c'],
  tainted_oil: [oilDrum, '#8dde4a'],
  cornerstone: [stoneTablet, '#c9c2b0'],
  bottled_winter: [snowBottle, '#bfeaff'],
  stew_pot: [cookingPot, '#d9964a'],
  paymasters_seal: [waxSeal, '#ff7a5c'],
  service_medal: [medal, '#f3c678'],
  forked_prism: [prism, '#e3b8ff'],
  spider_silk: [spiderWeb, '#e6eef2'],
  harvest_sickle: [sickle, '#f0d27a'],
  rising_star: [sunrise, '#ffb52e'],
  comet_shard: [meteorImpact, '#ff8a4a'],
  tithe_cup: [holyGrail, '#ffe9a0'],
  rams_horns: [ramProfile, '#e8d8b8'],
  watch_lantern: [lanternFlame, '#ffc95c'],
  crimson_chalice: [chaliceDrops, '#ff5c7a'],
};
