import { figuresOf } from '../../rules/battle/actors/towerFigures';
import type { Battle } from '../../rules/battle/battle';
import type { EnemyDef, SpawnEntry } from '../../rules/battle/definitions';
import { wavesBegun } from '../../rules/battle/endless/waveWindow';
import { nearestOnTracks } from '../../rules/battle/ground/lanes';
import { trackAt } from '../../rules/battle/ground/terrain';
import { fromPixels, isWithin } from '../../rules/core/geometry';
import { percentOf, sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { enemiesOf } from '../../rules/frontier/stageBattle';
import { effectivenessOf, outputOf, reaches, roadOf, type Post, type Road } from './firepower';
import type { Defence } from './planTowers';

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

interface Threat {
  readonly enemy: EnemyDef;
  readonly road: Road;
  readonly weight: number;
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
function harmAlongLane(battle: Battle, posts: readonly Post[]): (threat: Threat) => number {
  const armed = posts.map((post) => ({ ...post, output: outputOf(battle, post) }));
  const shooters = armed.filter(({ def }) => def.weapon);
  const squads = armed.flatMap((post) => {
    const { soldiers } = figuresOf(battle, post.def);
    const { garrison } = post.def;
    if (!soldiers || !garrison) return [];
    const at = nearestOnTracks(battle.terrain.tracks, post);
    const presence = SOLDIER_LIFE / (SOLDIER_LIFE + garrison.respawnSeconds);
    const toughness = (presence * soldiers.hp * 100) / (100 - soldiers.armour);
    const training = 1 + post.abilities * HOLD.perAbility;
    const tiles = (HOLD.tiles + HOLD.perHp * soldiers.count * toughness) * training;
    return { at, tiles, fighters: [post, ...shooters.filter((shooter) => reaches(shooter, at))] };
  });
  const reach = fromPixels(battle.catalogue.battleTuning.soldierReach);
  return ({ enemy, road }) => {
    const hp = percentOf(enemy.hp, battle.setup.enemyScale.hp);
    const harm = (post: (typeof armed)[number]): number =>
      post.output * effectivenessOf(post.def, enemy, hp);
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

/** On lanes, a purchase is worth most where it hurts an enemy that the defence hurts least. */
export const LANE_DEFENCE: Defence = {
  appraiser(battle, standing) {
    const threats = threatsOf(battle);
    function dangerWith(posts: readonly Post[]): number {
      const harmTo = harmAlongLane(battle, posts);
      return sumOf(threats, (threat) => threat.weight / (BASELINE + harmTo(threat)));
    }
    const danger = dangerWith(standing);
    return ({ before, after }) => {
      const others = standing.filter((post) => post !== before);
      return danger / dangerWith([...others, after]) - 1;
    };
  },
  outlook: ({ state }) => wavesBegun(state),
  // No more gold comes before the first wave, so there is nothing to save up for.
  leastShare: ({ state }) => (state.phase === 'prepare' ? 0 : 0.75),
};
