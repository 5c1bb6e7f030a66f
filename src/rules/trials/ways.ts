// The ladder's shape: the ways on each rung, how they join, and which of them a run has taken.
import { lowestBy } from '../core/numbers';
import { shuffled, streamOf } from '../core/random';
import type { EncounterDef, EncounterTier } from '../duel/definitions';
import type { Stop, TrialsCatalogue, TrialsRun } from './definitions';

/** A duel, and what winning it leads to. */
export interface Way {
  readonly rung: number;
  readonly lane: number;
  readonly encounter: EncounterDef;
  readonly stop: Stop | null;
  readonly gold: number;
  readonly givesRelic: boolean;
  readonly givesJob: boolean;
}

export type Ladder = readonly (readonly Way[])[];

function dealLadder(catalogue: TrialsCatalogue, seed: string): Ladder {
  const { ladder, purses, bounty, relicTiers } = catalogue.trialsTuning;
  const undealt = new Map<EncounterTier, EncounterDef[]>();

  function deal(tier: EncounterTier): EncounterDef {
    if (!undealt.get(tier)?.length) {
      const ofTier = Object.values(catalogue.encounters).filter((each) => each.tier === tier);
      undealt.set(tier, shuffled(streamOf(seed, 'encounters', tier), ofTier));
    }
    const encounter = undealt.get(tier)?.shift();
    if (!encounter) throw new Error(`No encounter is of the "${tier}" tier`);
    return encounter;
  }

  const lanes = streamOf(seed, 'lanes');
  return ladder.map(({ ways, givesJob = false }, rung) =>
    shuffled(lanes, ways).map(({ tier, stop }, lane) => ({
      rung,
      lane,
      encounter: deal(tier),
      stop,
      gold: (purses[tier] ?? 0) + (stop === 'bounty' ? bounty : 0),
      givesRelic: relicTiers.includes(tier),
      givesJob,
    })),
  );
}

/** Nearly every question about a climb needs its ladder, so the last one dealt is kept. */
const LAST_DEALT = new WeakMap<TrialsCatalogue, { seed: string; ladder: Ladder }>();

/** Every way of a climb, by rung and lane. No encounter comes twice while its tier has another. */
export function ladderOf(catalogue: TrialsCatalogue, seed: string): Ladder {
  const last = LAST_DEALT.get(catalogue);
  if (last?.seed === seed) return last.ladder;
  const ladder = dealLadder(catalogue, seed);
  LAST_DEALT.set(catalogue, { seed, ladder });
  return ladder;
}

/** How far a way lies from the middle of its rung, in lanes. */
export function offsetOf(ladder: Ladder, { rung, lane }: Way): number {
  return lane - ((ladder[rung]?.length ?? 1) - 1) / 2;
}

/** The ways that can follow one, or that begin the climb. There are two or more but at the top. */
export function waysAfter(ladder: Ladder, from: Way | undefined): readonly Way[] {
  if (!from) return ladder[0] ?? [];
  const next = ladder[from.rung + 1] ?? [];
  const near = next.filter((way) => Math.abs(offsetOf(ladder, way) - offsetOf(ladder, from)) <= 1);
  return near.length > 1 ? near : next;
}

/** What is taken when nothing is chosen: no elite if that can be helped, and then a rest. */
function safestOf(ways: readonly Way[]): Way | undefined {
  return lowestBy(ways, ({ givesRelic, stop }) => (givesRelic ? 2 : 0) + (stop === 'rest' ? 0 : 1));
}

/** The first `count` ways of a route. Where it names none that could be taken, it is the safest. */
export function follow(ladder: Ladder, route: readonly number[], count: number): Way[] {
  const taken: Way[] = [];
  for (let rung = 0; rung < Math.min(count, ladder.length); rung += 1) {
    const open = waysAfter(ladder, taken.at(-1));
    const way = open.find(({ lane }) => lane === route[rung]) ?? safestOf(open);
    if (way) taken.push(way);
  }
  return taken;
}

function wayOn(catalogue: TrialsCatalogue, run: TrialsRun, rung: number): Way {
  const way = follow(ladderOf(catalogue, run.seed), run.route, Math.max(0, rung) + 1).at(-1);
  if (!way) throw new Error('The ladder has no rungs');
  return way;
}

/** The way whose duel is next, or that ended the run. */
export function currentWay(catalogue: TrialsCatalogue, run: TrialsRun): Way {
  return wayOn(catalogue, run, run.duels_won);
}

/** The way whose duel was won last, and whose spoils may be pending. */
export function wayJustWon(catalogue: TrialsCatalogue, run: TrialsRun): Way {
  return wayOn(catalogue, run, run.duels_won - 1);
}

/** The ways that can still be chosen for the next duel. */
export function openWays(catalogue: TrialsCatalogue, run: TrialsRun): readonly Way[] {
  if (run.pending !== 'duel' || run.route.length > run.duels_won) return [];
  const ladder = ladderOf(catalogue, run.seed);
  return waysAfter(ladder, follow(ladder, run.route, run.duels_won).at(-1));
}

/** The run's route, with a lane for each of its first `count` rungs. */
export function routeUpTo(catalogue: TrialsCatalogue, run: TrialsRun, count: number): number[] {
  return follow(ladderOf(catalogue, run.seed), run.route, count).map(({ lane }) => lane);
}
