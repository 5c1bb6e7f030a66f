import { TILE_PIXELS } from '../../rules/core/geometry';
import type { ModuleDef, ModuleLevel } from '../../rules/battle/modules/definitions';
import type { Operation } from '../../rules/effects/vocabulary';
import { block, damage, draw, energy, give } from '../cards/operations';

/** A figure at each of the three levels. */
type ByLevel = readonly [number, number, number];

/** A module whose levels change only numbers, so that its effects are written once. */
interface Blueprint extends Pick<ModuleDef, 'id' | 'mount' | 'fuel' | 'aim'> {
  readonly tiles?: number;
  readonly cardId?: string;
  readonly price: number;
  readonly charge: ByLevel;
  readonly lightTiles?: ByLevel;
  readonly effects: (at: (figures: ByLevel) => number) => Operation[];
}

/** What each level costs, as a percentage of the first. */
const LEVEL_PRICES: ByLevel = [100, 170, 280];

function module(blueprint: Blueprint): ModuleDef {
  const { id, mount, fuel, aim, tiles = 0, cardId = null, lightTiles } = blueprint;
  const level = (index: 0 | 1 | 2): ModuleLevel => ({
    price: (blueprint.price * LEVEL_PRICES[index]) / 100,
    charge: blueprint.charge[index],
    effects: blueprint.effects((figures) => figures[index]),
    ...(lightTiles && { light: lightTiles[index] * TILE_PIXELS }),
  });
  const reach = tiles * TILE_PIXELS;
  return { id, mount, fuel, aim, reach, cardId, levels: [level(0), level(1), level(2)] };
}

const ROOF: readonly Blueprint[] = [
  {
    id: 'ballista',
    mount: 'roof',
    price: 100,
    fuel: 'crew',
    charge: [3, 2.5, 2],
    aim: 'strongestFoe',
    tiles: 11,
    effects: (at) => [
      {
        op: 'telegraph',
        shape: 'line',
        at: 'aim',
        look: 'quake',
        radius: 20,
        length: 380,
        seconds: 0.2,
        effects: [damage(at([5, 7, 9]), { type: 'physical' })],
      },
    ],
  },
  {
    id: 'mortar',
    mount: 'roof',
    price: 100,
    fuel: 'attackCards',
    charge: [3, 2, 2],
    aim: 'crowd',
    tiles: 20,
    cardId: 'MortarSalvo',
    effects: (at) => [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'aim',
        look: 'fire',
        radius: 64,
        seconds: 0.6,
        effects: [damage(at([7, 7, 10]), { type: 'artillery' })],
      },
    ],
  },
  {
    id: 'storm_rod',
    mount: 'roof',
    price: 90,
    fuel: 'discards',
    charge: [2, 2, 2],
    aim: 'crowd',
    tiles: 14,
    effects: (at) => [
      damage(at([3, 5, 7]), { type: 'magic', to: 'splash', radius: 56 }),
      { op: 'stun', seconds: at([1, 1.5, 2]) },
    ],
  },
  {
    id: 'falcon_roost',
    mount: 'roof',
    price: 90,
    fuel: 'time',
    charge: [8, 7, 6],
    aim: 'weakestFoe',
    tiles: 16,
    cardId: 'LooseTheFalcon',
    effects: (at) => [damage(at([6, 9, 12])), energy(1, { when: 'targetDead' })],
  },
];

const MAST: readonly Blueprint[] = [
  {
    id: 'bell',
    mount: 'mast',
    price: 80,
    fuel: 'time',
    charge: [12, 10, 8],
    aim: 'sturdiestHero',
    cardId: 'RingTheBell',
    effects: (at) => [
      { op: 'gather', radius: at([150, 180, 210]) },
      { op: 'shield', percent: at([15, 22, 30]) },
    ],
  },
  {
    id: 'lantern',
    mount: 'mast',
    price: 70,
    fuel: 'time',
    charge: [8, 6, 5],
    aim: 'surroundings',
    tiles: 6,
    lightTiles: [5, 6, 8],
    effects: (at) => [
      give('vulnerable', 1, { to: 'aoe', radius: 6 * TILE_PIXELS }),
      { op: 'buff', to: 'allies', radius: 128, modifiers: { range: at([20, 20, 40]) }, seconds: 5 },
      damage(at([1, 2, 3]), { type: 'magic', to: 'aoe', radius: 6 * TILE_PIXELS }),
    ],
  },
  {
    id: 'war_banner',
    mount: 'mast',
    price: 80,
    fuel: 'time',
    charge: [7, 6, 5],
    aim: 'farthestHero',
    tiles: 4,
    cardId: 'SoundTheCharge',
    effects: (at) => [
      { op: 'buff', modifiers: { attackSpeed: at([50, 75, 100]) }, seconds: 6 },
      { op: 'shield', percent: at([8, 12, 16]) },
    ],
  },
  {
    id: 'windmill',
    mount: 'mast',
    price: 90,
    fuel: 'walking',
    charge: [5, 4, 3],
    aim: 'wagon',
    effects: (at) => [energy(1), draw(at([1, 1, 2]))],
  },
];

const TAIL: readonly Blueprint[] = [
  {
    id: 'cook_pot',
    mount: 'tail',
    price: 70,
    fuel: 'time',
    charge: [14, 12, 9],
    aim: 'visitor',
    cardId: 'SecondHelpings',
    effects: (at) => [
      { op: 'healPercent', percent: at([20, 30, 40]) },
      { op: 'buff', modifiers: { attackPercent: at([30, 45, 60]) }, seconds: 12 },
    ],
  },
  {
    id: 'forge',
    mount: 'tail',
    price: 90,
    fuel: 'crew',
    charge: [6, 5, 4],
    aim: 'wagon',
    effects: (at) => [
      { op: 'repair', amount: at([8, 14, 22]) },
      block(at([2, 3, 4]), { to: 'allies' }),
      { op: 'towerBuff', modifiers: { extraTargets: 1 }, seconds: 3 },
    ],
  },
  {
    id: 'bunks',
    mount: 'tail',
    price: 80,
    fuel: 'heroHits',
    charge: [8, 7, 6],
    aim: 'frailestHero',
    cardId: 'AllHands',
    effects: (at) => [
      { op: 'muster', soldierId: 'knight', count: at([1, 2, 3]), seconds: 12 },
      { op: 'healPercent', percent: at([5, 8, 12]) },
      damage(at([2, 3, 4]), { type: 'physical', to: 'aoe', radius: 2 * TILE_PIXELS }),
    ],
  },
  {
    id: 'toll_chest',
    mount: 'tail',
    price: 70,
    fuel: 'nearKills',
    charge: [4, 4, 3],
    aim: 'wagon',
    tiles: 4,
    effects: (at) => [
      { op: 'gold', amount: at([6, 12, 15]) },
      block(at([2, 3, 4]), { to: 'allies' }),
    ],
  },
];

const CHASSIS: readonly Blueprint[] = [
  {
    id: 'ram',
    mount: 'chassis',
    price: 80,
    fuel: 'time',
    charge: [5, 4, 3],
    aim: 'nearestFoe',
    tiles: 4,
    cardId: 'RammingSpeed',
    effects: (at) => [
      damage(at([6, 9, 12]), { type: 'physical' }),
      { op: 'knockback', distance: at([80, 100, 120]) },
      { op: 'breach', percent: at([25, 35, 50]) },
    ],
  },
  {
    id: 'scythe_wheels',
    mount: 'chassis',
    price: 80,
    fuel: 'time',
    charge: [1.5, 1.5, 1],
    aim: 'surroundings',
    tiles: 3.5,
    effects: (at) => [
      damage(at([2, 3, 4]), { type: 'physical', to: 'aoe', radius: 3.5 * TILE_PIXELS }),
    ],
  },
  {
    id: 'boiler',
    mount: 'chassis',
    price: 70,
    fuel: 'wagonHits',
    charge: [3, 3, 3],
    aim: 'wagon',
    effects: (at) => [
      { op: 'stun', to: 'aoe', radius: 170, seconds: at([2, 3, 4]) },
      { op: 'repair', amount: at([5, 10, 20]) },
      energy(at([1, 1, 2])),
    ],
  },
  {
    id: 'winch',
    mount: 'chassis',
    price: 80,
    fuel: 'time',
    charge: [10, 8, 6],
    aim: 'rearFoe',
    tiles: 12,
    cardId: 'Harpoon',
    effects: (at) => [
      { op: 'haul' },
      { op: 'stun', seconds: at([3, 4, 5]) },
      give('vulnerable', 1),
      damage(at([3, 5, 7]), { type: 'physical' }),
    ],
  },
];

/** Each is drawn under its id in src/art/wagon. */
export const MODULES: readonly ModuleDef[] = [...ROOF, ...MAST, ...TAIL, ...CHASSIS].map(module);
