import type { Land } from '../../rules/battle/fieldMap';
import { memoise } from '../kit/drawing';
import { at, shadow } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import {
  bush,
  deadTree,
  EMBER,
  fern,
  mushroom,
  pine,
  SNOW,
  snowyPine,
  stump,
  tree,
  twigs,
} from './plants';
import {
  BASALT,
  bones,
  cappedRock,
  crystals,
  emberRock,
  ICE,
  pebbles,
  rock,
  spire,
} from './stones';
import { shard } from './trinkets';

/** A land's scenery. Trees and rocks block; plants and props are low enough to step over. */
export interface LandProps {
  /** Two families, so that woods can grow in stands. */
  trees: readonly string[];
  conifers: readonly string[];
  rocks: readonly string[];
  plants: readonly string[];
  props: readonly string[];
}

function mushrooms(colour: string): string {
  return at(-4, 0, mushroom(colour), 0, 1.1) + at(6, 3, mushroom(colour), 8, 0.75);
}

function forestProps(): LandProps {
  return {
    trees: [tree(1), tree(2, '#4ea23a'), tree(3), tree(4, '#3a8f42'), tree(5, '#d9982b'), tree(6)],
    conifers: [pine(), pine('#1f6d58'), pine('#2c8558')],
    rocks: [rock(), cappedRock(PALETTE.stone, '#7fb83e'), rock('#b5aa9c')],
    plants: [
      bush(2, '#58ab3a', '#ff5a4a'),
      bush(5),
      bush(9, '#4a9e45', '#fff3d4'),
      fern('#58ab3a'),
    ],
    props: [mushrooms(PALETTE.red), stump(), pebbles(PALETTE.stone), mushrooms('#e8961f')],
  };
}

function frostProps(): LandProps {
  const slate = '#8a93b2';
  return {
    trees: [
      tree(1, '#a8d4ee', SNOW, '#6d5560'),
      snowyPine('#35648c'),
      tree(3, '#b9c6f2', SNOW, '#6d5560'),
      snowyPine(),
    ],
    conifers: [snowyPine(), snowyPine('#236070'), snowyPine('#2f8078')],
    rocks: [cappedRock(slate, SNOW), crystals(ICE), cappedRock('#7a7fa0', SNOW)],
    plants: [
      bush(2, '#d5e9f7', PALETTE.red),
      twigs('#7a5a58', PALETTE.red),
      fern('#7cc4cf'),
      bush(7, '#c2e0ee'),
    ],
    props: [
      stump(SNOW),
      pebbles(slate),
      bones(),
      shadow(9, 3) + at(-3, 0, shard(14, ICE), -18) + at(4, 1, shard(10, ICE), 22),
    ],
  };
}

function ashProps(): LandProps {
  const charred = '#43323f';
  return {
    trees: [
      deadTree(charred),
      tree(2, '#8f2a3c', '#c2402f', charred),
      deadTree('#54404a'),
      tree(5, '#7a2848', '#a83040', charred),
    ],
    conifers: [spire('#54466a'), spire('#4a3c58'), deadTree(charred)],
    rocks: [emberRock(), crystals('#e8485a'), rock(BASALT)],
    plants: [twigs(charred, EMBER), fern('#b5424a'), bush(4, '#84405a', '#ffb52e')],
    props: [bones(), pebbles(BASALT), stump(EMBER, charred), mushrooms(PALETTE.violet)],
  };
}

const PROPS_BY_LAND = { forest: forestProps, frost: frostProps, ash: ashProps };

export const landProps = memoise((land: Land): LandProps => PROPS_BY_LAND[land]());
