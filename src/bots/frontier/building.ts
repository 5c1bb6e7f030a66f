import { figuresOf } from '../../rules/battle/actors/towerFigures';
import { firstTowers, towerAt, towerPrice } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import type { BattleCommand } from '../../rules/battle/commands';
import type { EnemyDef, SpawnEntry, TowerDef, TowerKind } from '../../rules/battle/definitions';
import { nearestOnTracks } from '../../rules/battle/ground/lanes';
import { trackAt } from '../../rules/battle/ground/terrain';
import { centreOf, fromPixels, isWithin, type Point } from '../../rules/core/geometry';
import { percentOf, sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { enemiesOf } from '../../rules/frontier/stageBattle';
import { bestOf, type Policy } from '../battle/policy';
import {
  biteOf,
  outputOf,
  reaches,
  roadOf,
  standingPosts,
  type Post,
  type Road,
} from './firepower';

/** The harm that an enemy is taken to meet on a lane with no towers, from the hero and spells. */
const BASELINE = 40;
/** The wave that is previewed counts this many times over those already seen. */
const COMING_WEIGHT = 3;
/** It expects this many of each of the briefing's first few enemies on every lane. */
const BRIEFED = { kinds: 3, count: 16 };
/** And this much HP of each of the rest, which come later. */
const LATER_HP = 150;
/** Soldiers hold an enemy for as long as it would take to walk this many tiles, and more with HP. */
const HOLD = { tiles: 2, perHp: 0.008, perAbility: 0.2 };
/** The seconds that a soldier is taken to stand before it must be replaced. */
const SOLDIER_LIFE = 20;
/** Towers that one squad keeps busy gain less from the next. */
const SQUAD_OVERLAP = 0.7;
/** It saves up rather than buy something that gives under this share of the best for its gold. */
const WORTH_SETTLING = 0.75;

interface Threat {
  readonly enemy: EnemyDef;
  readonly road: Road;
  readonly weight: number;
}

interface Purchase {
  readonly command: BattleCommand;
  readonly goods: { readonly cost: number };
  readonly post: Post;
}

/** The waves seen so far, the one previewed, and the enemies in the stage's briefing. */
function threatsOf({ setup, state, catalogue, terrain }: Battle): Threat[] {
  const threats = new Map<string, Threat>();
  function foresee(
    { enemyId, lane, count }: Omit<SpawnEntry, 'delay' | 'interval'>,
    times: number,
  ): void {
    const key = `${enemyId}:${lane}`;
    const enemy = lookup(catalogue.enemies, enemyId);
    const known = threats.get(key) ?? { enemy, road: roadOf(trackAt(terrain, lane)), weight: 0 };
    threats.set(key, { ...known, weight: known.weight + count * enemy.hp * times });
  }
  for (const { index, entries } of setup.waves.slice(0, state.waves.length + 1)) {
    for (const entry of entries) foresee(entry, index === state.waves.length ? COMING_WEIGHT : 1);
  }
  enemiesOf(setup).forEach((enemyId, rank) => {
    const count =
      rank < BRIEFED.kinds ? BRIEFED.count : LATER_HP / lookup(catalogue.enemies, enemyId).hp;
    for (const lane of terrain.tracks.keys()) foresee({ enemyId, lane, count }, 1);
  });
  return [...threats.values()];
}

/** The harm that one enemy would meet on its way, in damage a second times tiles. */
function gauntlet(battle: Battle, posts: readonly Post[]): (threat: Threat) => number {
  const armed = posts.map((post) => ({ ...post, output: outputOf(battle, post) }));
  const shooters = armed.filter(({ def }) => def.weapon);
  const squads = armed.flatMap((post) => {
    const { soldiers } = figuresOf(battle, post.def);
    const { garrison } = post.def;
    if (!soldiers || !garrison) return [];
    const at = nearestOnTracks(battle.terrain.tracks, post);
    const presence = SOLDIER_LIFE / (SOLDIER_LIFE + garrison.respawnSeconds);
    const toughness = (presence * soldiers.hp * 100) / (100 - soldiers.armour);
    const drill = 1 + post.abilities * HOLD.perAbility;
    const tiles = (HOLD.tiles + HOLD.perHp * soldiers.count * toughness) * drill;
    return { at, tiles, fighters: [post, ...shooters.filter((shooter) => reaches(shooter, at))] };
  });
  const reach = fromPixels(battle.catalogue.battleTuning.soldierReach);
  return ({ enemy, road }) => {
    const hp = percentOf(enemy.hp, battle.setup.enemyScale.hp);
    const harm = (post: (typeof armed)[number]): number =>
      post.output * biteOf(post.def, enemy, hp);
    const met = squads.filter(
      ({ at }) => !enemy.flying && road.steps.some((step) => isWithin(step, at, reach)),
    );
    const holds = met
      .map(({ tiles, fighters }) => tiles * sumOf(fighters, harm))
      .toSorted((a, b) => b - a)
      .map((held, rank) => held / (1 + SQUAD_OVERLAP * rank));
    return sumOf(shooters, (post) => harm(post) * road.covered(post)) + sumOf(holds, Number);
  };
}

function purchasesAt(battle: Battle, site: Point, slot: number, only?: TowerKind): Purchase[] {
  const { catalogue, setup } = battle;
  const raise = (type: 'build' | 'upgrade', def: TowerDef): Purchase => ({
    command: { type, slot, towerId: def.id },
    goods: def,
    post: { ...site, def, abilities: 0 },
  });
  const tower = towerAt(battle, slot);
  if (!tower) {
    const allowed = firstTowers(battle).filter(({ kind }) => !only || kind === only);
    return allowed.map((def) => raise('build', def));
  }
  const def = lookup(catalogue.towers, tower.defId);
  const upgrades = def.upgrades
    .map((id) => lookup(catalogue.towers, id))
    .filter(({ level }) => level <= setup.towers.maxLevel)
    .map((next) => raise('upgrade', next));
  const abilities = def.abilities
    .filter(({ id }) => !tower.abilities.includes(id))
    .map((ability): Purchase => ({
      command: { type: 'buyAbility', slot, abilityId: ability.id },
      goods: ability,
      post: { ...site, def, abilities: tower.abilities.length + 1 },
    }));
  return [...upgrades, ...abilities];
}

interface Offer {
  readonly command: BattleCommand;
  readonly price: number;
  /** For each gold. */
  readonly worth: number;
}

/** A purchase is worth most where it hurts an enemy that the defence now hurts least. */
function appraise(battle: Battle, only?: TowerKind): Offer[] {
  const threats = threatsOf(battle);
  const standing = standingPosts(battle);
  function dangerWith(posts: readonly Post[]): number {
    const harmTo = gauntlet(battle, posts);
    return sumOf(threats, (threat) => threat.weight / (BASELINE + harmTo(threat)));
  }
  const danger = dangerWith(standing);
  return battle.map.slots.flatMap((tile, slot) => {
    const others = standing.filter((post) => post.slot !== slot);
    return purchasesAt(battle, centreOf(tile), slot, only).map(({ command, goods, post }) => {
      const price = towerPrice(battle, goods);
      return { command, price, worth: (danger / dangerWith([...others, post]) - 1) / price };
    });
  });
}

export function buildAlongLanes(only?: TowerKind): Policy {
  // The offers change only with a purchase or a new wave.
  let known = { key: '', offers: [] as readonly Offer[] };
  return (battle) => {
    const { towers, waves, gold, phase } = battle.state;
    const key = `${sumOf(towers, (tower) => tower.spent)}:${waves.length}`;
    if (key !== known.key) known = { key, offers: appraise(battle, only) };
    const ideal = phase === 'prepare' ? 0 : (bestOf(known.offers)?.worth ?? 0);
    const affordable = known.offers.filter(({ price }) => price <= gold);
    return bestOf(affordable, ideal * WORTH_SETTLING)?.command;
  };
}
