import ballerinaShoes from 'virtual:glyph/ballerina-shoes';
import cartwheel from 'virtual:glyph/cartwheel';
import clockwork from 'virtual:glyph/clockwork';
import fireworkRocket from 'virtual:glyph/firework-rocket';
import huntingHorn from 'virtual:glyph/hunting-horn';
import laurelCrown from 'virtual:glyph/laurel-crown';
import powder from 'virtual:glyph/powder';
import ruleBook from 'virtual:glyph/rule-book';
import shinyPurse from 'virtual:glyph/shiny-purse';
import sprout from 'virtual:glyph/sprout';
import spyglass from 'virtual:glyph/spyglass';
import toolbox from 'virtual:glyph/toolbox';
import trowel from 'virtual:glyph/trowel';
import whistle from 'virtual:glyph/whistle';
import type { RelicPictures } from './picture';

export const FIELD_RELIC_PICTURES: RelicPictures = {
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
};
