import { tableOf } from '../rules/core/table';
import type { Catalogue } from '../rules/catalogue';
import { BATTLE_TUNING } from './battleTuning';
import { CARDS } from './cards/cards';
import { ENCOUNTERS } from './duels/encounters';
import { DUEL_DIFFICULTIES, DUEL_TUNING, TRIALS_TUNING } from './duels/tuning';
import { WAYSIDES } from './duels/waysides';
import { DUEL_FOES, ENEMIES } from './enemies/enemies';
import { VILLAGERS } from './errands';
import { CHAPTERS } from './expedition/chapters';
import { DARES } from './expedition/dares';
import { ENDLESS_TUNING, HARDSHIPS } from './expedition/endless';
import { EVENTS } from './expedition/events';
import { EXPEDITION_TUNING } from './expedition/tuning';
import { COMMISSIONS, ENDLESS_FIELDS } from './frontier/endlessFields';
import { SKILL_SETS, SKILLS } from './frontier/skills';
import { STAGES } from './frontier/stageMap';
import { STAGE_BATTLES, STAGE_FIELDS } from './frontier/stages/allStages';
import { STAR_UPGRADES } from './frontier/starUpgrades';
import { FRONTIER_TUNING } from './frontier/tuning';
import { FEATS } from './hall/feats';
import { SCORE_TUNING } from './hall/scoring';
import { CLASSES } from './heroes/classes';
import { JOBS } from './heroes/jobs';
import { RACES } from './heroes/races';
import { HERO_TUNING } from './heroes/tuning';
import { ITEMS } from './items/items';
import { ARENAS } from './maps/arenas/arenas';
import { EXPEDITION_MAPS } from './maps/expeditionMaps';
import { ROAD_MAPS } from './maps/roads/roads';
import { MUTATIONS } from './mutations';
import { BOONS, OATH_TUNING, OATHS } from './oaths';
import { PACKS } from './packs/packs';
import { POTION_TUNING, POTIONS } from './potions';
import { RELICS } from './relics/relics';
import { DEEDS } from './renown/deeds';
import { SCARS } from './renown/scars';
import { TRAITS } from './renown/traits';
import { RENOWN_TUNING } from './renown/tuning';
import { SHOWDOWN_TUNING, SHOWDOWNS } from './showdowns';
import { SOLDIERS } from './towers/barracks';
import { TOWERS } from './towers/towers';
import { MODULES } from './wagon/modules';

/** All of the game's content: the one thing that the rules are handed. */
export const CATALOGUE: Catalogue = {
  races: tableOf(RACES),
  classes: tableOf(CLASSES),
  jobs: tableOf(JOBS),
  items: tableOf(ITEMS),
  heroTuning: HERO_TUNING,
  deeds: tableOf(DEEDS),
  traits: tableOf(TRAITS),
  scars: tableOf(SCARS),
  renownTuning: RENOWN_TUNING,

  cards: tableOf(CARDS),
  relics: tableOf(RELICS),
  potions: tableOf(POTIONS),
  potionTuning: POTION_TUNING,

  enemies: tableOf(ENEMIES),
  packs: tableOf(PACKS),
  mutations: tableOf(MUTATIONS),
  maps: tableOf([...EXPEDITION_MAPS, ...ROAD_MAPS, ...ARENAS, ...STAGE_FIELDS]),
  towers: tableOf(TOWERS),
  soldiers: tableOf([...SOLDIERS, ...VILLAGERS]),
  skills: tableOf(SKILLS),
  modules: tableOf(MODULES),
  dares: tableOf(DARES),
  battleTuning: BATTLE_TUNING,
  showdowns: tableOf(SHOWDOWNS),
  showdownTuning: SHOWDOWN_TUNING,

  oaths: tableOf(OATHS),
  boons: tableOf(BOONS),
  oathTuning: OATH_TUNING,

  chapters: CHAPTERS,
  events: tableOf(EVENTS),
  expeditionTuning: EXPEDITION_TUNING,
  hardships: tableOf(HARDSHIPS),
  endlessTuning: ENDLESS_TUNING,

  stages: tableOf(STAGES),
  stageBattles: tableOf(STAGE_BATTLES),
  endlessFields: tableOf(ENDLESS_FIELDS),
  commissions: tableOf(COMMISSIONS),
  skillSets: tableOf(SKILL_SETS),
  starUpgrades: tableOf(STAR_UPGRADES),
  frontierTuning: FRONTIER_TUNING,

  duelFoes: tableOf(DUEL_FOES),
  encounters: tableOf(ENCOUNTERS),
  duelTuning: DUEL_TUNING,
  duelDifficultyTuning: DUEL_DIFFICULTIES,
  waysides: tableOf(WAYSIDES),
  trialsTuning: TRIALS_TUNING,

  scoreTuning: SCORE_TUNING,
  feats: tableOf(FEATS),
};
