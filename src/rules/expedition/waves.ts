import type { EnemyDef, SpawnEntry, WaveDef } from '../battle/definitions';
import { wagonTileOf, type FieldMap } from '../battle/fieldMap';
import type { KindId } from '../battle/kinds/battleKind';
import type { PackDef } from '../battle/packs/definitions';
import { entriesOfPack, isDrilled, membersOf } from '../battle/packs/pack';
import { lowestBy, percentOf, sumOf } from '../core/numbers';
import { shuffled, type Random } from '../core/random';
import { lookup } from '../core/table';
import type { ChapterDef, FieldEncounter, ExpeditionCatalogue, Ramp } from './definitions';
import { required } from './position';
import { BOSS_DEPTH } from './worldMap';

/** Where a battle is fought, and against what. */
export interface WavePlan {
  readonly chapter: ChapterDef;
  readonly encounter: FieldEncounter;
  readonly kind: KindId;
  readonly depth: number;
  readonly map: FieldMap;
  /** A run's first battle asks nothing of a party that stands where it starts. */
  readonly isGentle: boolean;
  readonly extraMutations?: number;
}

export function atDepth([first, last]: Ramp, depth: number): number {
  return Math.round(first + ((last - first) * (depth - 1)) / (BOSS_DEPTH - 1));
}

/** What an enemy is worth in a wave's budget: how long it lasts, how hard it hits, and its young. */
export function threatOf(catalogue: ExpeditionCatalogue, enemy: EnemyDef): number {
  const { threatPerDamage, threatByRole } = catalogue.expeditionTuning.waves;
  const meanArmour = (enemy.armour + enemy.magicArmour) / 2;
  const toughness = (enemy.hp * 100) / Math.max(1, 100 - meanArmour);
  const menace = enemy.damage * enemy.attacksPerSecond * threatPerDamage;
  const own = Math.max(1, percentOf(toughness + menace, threatByRole[enemy.role]));
  const young = enemy.spawnsOnDeath;
  if (!young) return own;
  return own + young.count * threatOf(catalogue, lookup(catalogue.enemies, young.enemyId));
}

function threatOfAll(catalogue: ExpeditionCatalogue, enemyIds: readonly string[]): number {
  return sumOf(enemyIds, (id) => threatOf(catalogue, lookup(catalogue.enemies, id)));
}

function costOf(catalogue: ExpeditionCatalogue, pack: PackDef): number {
  return threatOfAll(catalogue, membersOf(pack)) * (pack.isPincer ? 2 : 1);
}

/** Whether these enemies are enough of a pack for the map to have promised it. */
function isLedBy(
  catalogue: ExpeditionCatalogue,
  pack: PackDef,
  enemyIds: readonly string[],
): boolean {
  const members = membersOf(pack);
  const led = members.filter((id) => enemyIds.includes(id));
  const { leadersShare } = catalogue.expeditionTuning.waves;
  return threatOfAll(catalogue, led) >= percentOf(threatOfAll(catalogue, members), leadersShare);
}

/** The packs of one wave. Each choice goes to whichever of its kind the battle has seen least. */
function muster(
  catalogue: ExpeditionCatalogue,
  { chapter, encounter, depth, isGentle }: WavePlan,
  { index, budget, seen }: { index: number; budget: number; seen: PackDef[] },
  random: Random,
): PackDef[] {
  const { leaders, escorts } = encounter;
  const ofLand = Object.values(catalogue.packs).filter(
    (pack) => pack.land === chapter.land && !(isGentle && isDrilled(pack)),
  );
  const inSeason = ofLand.filter(({ fromDepth }) => fromDepth <= depth);
  const ledBy = (enemyIds: readonly string[]): PackDef[] =>
    inSeason.filter((pack) => isLedBy(catalogue, pack, enemyIds));
  const themed = ledBy([...leaders, ...escorts]);
  const packs: PackDef[] = [];
  let unspent = budget;

  /** Takes from the first list that has a pack of which at least half is paid for. */
  function hire(...lists: PackDef[][]): boolean {
    const isAffordable = (pack: PackDef): boolean =>
      packs.length === 0 || costOf(catalogue, pack) <= 2 * unspent;
    const choice = lists.map((list) => list.filter(isAffordable)).find((list) => list.length > 0);
    const timesSeen = (pack: PackDef): number => seen.filter((each) => each === pack).length;
    const pack = lowestBy(shuffled(random, choice ?? []), timesSeen);
    if (!pack) return false;
    packs.push(pack);
    seen.push(pack);
    unspent -= costOf(catalogue, pack);
    return true;
  }

  const leader = required(leaders[index % leaders.length], 'enemy');
  const hasLeader = (pack: PackDef): boolean => membersOf(pack).includes(leader);
  hire(ledBy([leader]), ofLand.filter(hasLeader), inSeason);
  if (!packs.some(isDrilled)) hire(themed.filter(isDrilled), inSeason.filter(isDrilled));
  // Every other pack is the leaders' own, and the third of a wave may be a stray.
  const turns = [ledBy(leaders), themed, ledBy(leaders), inSeason];
  while (hire(turns[packs.length % turns.length] ?? [], themed));
  return packs;
}

/** Sends the packs down the lanes in turn, in a few assaults that are spread over `seconds`. */
function deploy(
  catalogue: ExpeditionCatalogue,
  packs: readonly PackDef[],
  lanes: readonly number[],
  seconds: number,
): SpawnEntry[] {
  const { assaultSeconds } = catalogue.expeditionTuning.waves;
  const assaults = Math.min(packs.length, 1 + Math.floor(seconds / assaultSeconds[0]));
  const gap = Math.min(assaultSeconds[1], Math.floor(seconds / Math.max(1, assaults - 1)));
  const laneFreeAt = new Map<number, number>();
  const entries: SpawnEntry[] = [];
  let serial = 0;
  packs.forEach((pack, order) => {
    const due = gap * Math.floor((order * assaults) / packs.length);
    const prongs = Array.from({ length: pack.isPincer ? 2 : 1 }, (_, prong) =>
      required(lanes[(serial + prong) % lanes.length], 'lane'),
    );
    const delay = Math.max(due, ...prongs.map((lane) => laneFreeAt.get(lane) ?? 0));
    for (const lane of prongs) {
      entries.push(...entriesOfPack(catalogue.battleTuning.march, pack, { serial, lane, delay }));
      // A rank takes about a second to run clear of its portal.
      laneFreeAt.set(lane, delay + pack.ranks.length + 1);
      serial += 1;
    }
  });
  return entries;
}

/** The lanes in the order that they take turns. A gentle battle keeps to those the party faces. */
function laneOrder({ map, isGentle }: WavePlan, random: Random): number[] {
  const wagon = wagonTileOf(map);
  const lanes = shuffled(random, [...map.lanes.keys()]);
  const faced = lanes.filter((lane) => {
    const { column, row } = map.lanes[lane]?.at(-2) ?? wagon;
    return Math.abs(column - wagon.column) > Math.abs(row - wagon.row);
  });
  return isGentle && faced.length > 1 ? faced : lanes;
}

export function composeWaves(
  catalogue: ExpeditionCatalogue,
  plan: WavePlan,
  random: Random,
): WaveDef[] {
  const tuning = catalogue.expeditionTuning.waves;
  const { chapter, depth, kind, extraMutations = 0 } = plan;
  const threat = percentOf(atDepth(chapter.threat, depth), tuning.byKind[kind].threat);
  const isLong = depth >= tuning.longFromDepth;
  const growth = isLong ? tuning.growth : tuning.growth.slice(0, tuning.shortWaves);
  const order = laneOrder(plan, random);
  // One shuffled deck for the battle, so that no mutation returns before the others have had a turn.
  const mutationDeck = shuffled(random, Object.keys(catalogue.mutations));
  const seen: PackDef[] = [];
  let allowed = 0;

  return growth.map((percent, index) => {
    // Packs come whole, so what one wave is over or under its budget is settled by the next.
    allowed += percentOf(threat, percent);
    const budget = allowed - sumOf(seen, (pack) => costOf(catalogue, pack));
    // The first two waves come from two sides and the rest from three, each starting one further round.
    const first = index % order.length;
    const lanes = [...order.slice(first), ...order.slice(0, first)].slice(0, index < 2 ? 2 : 3);
    const packs = muster(catalogue, plan, { index, budget, seen }, random);
    const entries = deploy(
      catalogue,
      packs,
      lanes,
      tuning.byKind[kind].spawnSeconds / growth.length,
    );
    const mutations = mutationDeck.splice(0, (chapter.mutations[index] ?? 1) + extraMutations);
    mutationDeck.push(...mutations);
    return {
      index,
      entries,
      mutations,
      boss: false,
      earlyCallBonus: tuning.earlyCallBonus,
    };
  });
}
