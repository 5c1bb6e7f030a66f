import type { Figure } from '../figure';
import { artFor, memoise } from '../kit/drawing';
import { emberDrake, siegeBeast } from './ash/beasts';
import { demonKing, demonKing2, demonKing3 } from './ash/demonKing';
import { darkKnight, gargoyle, imp, warlock } from './ash/fiends';
import { firebird, firebirdEgg, magmaSnail } from './ash/fireborn';
import { bombardier, gazer } from './ash/horrors';
import { alphaWolf } from './forest/alphaWolf';
import { ogreKing, orc } from './forest/brutes';
import { cutpurse } from './forest/cutpurse';
import { goblin, goblinArcher, sapper, shaman } from './forest/goblins';
import { bat, slime, slimelet } from './forest/vermin';
import { frostSpider, harpy, mammoth } from './frost/beasts';
import { frostTroll, iceGolem } from './frost/giants';
import { lichQueen } from './frost/lichQueen';
import { boneHerald, frostHag } from './frost/retinue';
import { necromancer, skeleton, wraith } from './frost/undead';
import { mirageFox, rimeHog } from './frost/wildlife';
import { hellhound, wolf } from './hounds';
import { animate, type Creature } from './rig';

const CREATURES: Record<string, Creature> = {
  goblin,
  wolf,
  orc,
  goblin_archer: goblinArcher,
  bat,
  shaman,
  sapper,
  slime,
  slimelet,
  cutpurse,
  alpha_wolf: alphaWolf,
  ogre_king: ogreKing,

  skeleton,
  frost_spider: frostSpider,
  ice_golem: iceGolem,
  harpy,
  wraith,
  necromancer,
  mammoth,
  rime_hog: rimeHog,
  mirage_fox: mirageFox,
  bone_herald: boneHerald,
  frost_hag: frostHag,
  frost_troll: frostTroll,
  lich_queen: lichQueen,

  imp,
  hellhound,
  dark_knight: darkKnight,
  gargoyle,
  warlock,
  siege_beast: siegeBeast,
  bombardier,
  magma_snail: magmaSnail,
  gazer,
  firebird,
  firebird_egg: firebirdEgg,
  ember_drake: emberDrake,
  demon_king: demonKing,
  demon_king_2: demonKing2,
  demon_king_3: demonKing3,
};

/** Every enemy and boss, and the Demon King's two later phases. */
export const ENEMY_FIGURE_IDS = Object.keys(CREATURES);

export const enemyFigure = memoise((id: string): Figure => animate(artFor(CREATURES, 'enemy', id)));
