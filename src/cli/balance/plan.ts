// Which runs the balance page needs.
import { SYSTEMS, type Bot } from '../../bots/bot';
import type { ExpeditionOptions } from '../../bots/expedition/playExpedition';
import type { StageOptions } from '../../bots/frontier/playStage';
import type { TrialsOptions } from '../../bots/trials/playTrials';
import { TOWER_KINDS } from '../../rules/battle/definitions';
import type { Catalogue } from '../../rules/catalogue';
import { CHALLENGES } from '../../rules/frontier/definitions';
import { oathsFor, suggestedOaths, type SwornMode } from '../../rules/run/oaths';
import { pickOne, streamOf } from '../../rules/core/random';
import type { Sizes } from './sizes';

export const RANKS = [10, 20] as const;

/** Runs that differ only in their seeds, or in what `optionsOf` draws from the seed. */
export interface Batch<Options> {
  readonly name: string;
  readonly runs: number;
  /** Batches play the same seeds unless this is set, so that they can be compared run for run. */
  readonly hasOwnSeeds?: boolean;
  readonly optionsOf: (seed: string) => Omit<Options, 'seed'>;
}

function oathsByLot(catalogue: Catalogue, mode: SwornMode, seed: string): string[] {
  const random = streamOf(seed, 'oaths');
  return oathsFor(catalogue, mode)
    .filter(() => pickOne(random, [true, false, false]))
    .map(({ id }) => id);
}

export function expeditionBatches(catalogue: Catalogue, sizes: Sizes): Batch<ExpeditionOptions>[] {
  const usual = { bot: 'skilled', difficulty: 'normal', party: 'random' } as const;
  function batch(
    name: string,
    runs: number,
    own: Partial<ExpeditionOptions> = {},
  ): Batch<ExpeditionOptions> {
    return { name, runs, optionsOf: () => ({ ...usual, ...own }) };
  }
  const trios = Object.keys(catalogue.races).flatMap((raceId) =>
    Object.keys(catalogue.classes).flatMap((classId) =>
      TOWER_KINDS.map((only) => {
        const party = catalogue.expeditionTuning.party.map(() => ({ raceId, classId }));
        const name = `trio ${raceId} ${classId} ${only}`;
        // A few lucky seeds would otherwise lift every trio at once.
        return { ...batch(name, sizes.trio, { party, only }), hasOwnSeeds: true };
      }),
    ),
  );
  return [
    batch('skilled', sizes.main),
    batch('hard', sizes.side, { difficulty: 'hard' }),
    ...RANKS.map((rank) =>
      batch(`rank ${rank}`, sizes.side, { oaths: suggestedOaths(catalogue, 'expedition', rank) }),
    ),
    ...SYSTEMS.map((without) => batch(`without ${without}`, sizes.side, { without })),
    ...trios,
    batch('novice', sizes.novice, { bot: 'novice' }),
    batch('novice easy', sizes.novice, { bot: 'novice', difficulty: 'easy' }),
    batch('idle', sizes.side, { bot: 'idle' }),
    {
      name: 'random',
      runs: sizes.random,
      optionsOf: (seed) => ({
        ...usual,
        bot: 'random',
        oaths: oathsByLot(catalogue, 'expedition', seed),
      }),
    },
  ];
}

export function trialsBatches(catalogue: Catalogue, sizes: Sizes): Batch<TrialsOptions>[] {
  const classIds = Object.keys(catalogue.classes);
  return classIds.flatMap((classId): Batch<TrialsOptions>[] => [
    ...(['skilled', 'idle'] as const).map((bot) => ({
      name: `${bot} ${classId}`,
      runs: sizes.climb,
      optionsOf: () => ({ classId, bot }),
    })),
    {
      name: `random ${classId}`,
      runs: Math.ceil(sizes.random / classIds.length),
      optionsOf: (seed) => ({
        classId,
        bot: 'random',
        oaths: oathsByLot(catalogue, 'trials', seed),
      }),
    },
  ]);
}

export function lastThirdOf(catalogue: Catalogue): string[] {
  const ids = Object.keys(catalogue.stages);
  return ids.slice(-Math.ceil(ids.length / 3));
}

export function stageBatches(catalogue: Catalogue, sizes: Sizes): Batch<StageOptions>[] {
  const ids = Object.keys(catalogue.stages);
  const lastThird = lastThirdOf(catalogue);
  function batchesOf(
    name: string,
    stageIds: readonly string[],
    bot: Bot,
    own: Partial<StageOptions> = {},
    runs = sizes.stage,
  ): Batch<StageOptions>[] {
    return stageIds.map((stageId) => ({
      name: `${name} ${stageId}`,
      runs,
      optionsOf: () => ({ stageId, bot, difficulty: 'normal', ...own }),
    }));
  }
  const fewer = Math.ceil(sizes.stage / 2);
  return [
    ...batchesOf('skilled', ids, 'skilled'),
    ...CHALLENGES.flatMap((challenge) =>
      batchesOf(challenge, ids, 'skilled', { challenge }, fewer),
    ),
    ...batchesOf('novice', [...ids.slice(0, 1), ...lastThird], 'novice'),
    ...TOWER_KINDS.flatMap((only) =>
      batchesOf(`only ${only}`, lastThird, 'skilled', { only }, fewer),
    ),
    ...batchesOf('random', ids, 'random', {}, Math.ceil(sizes.random / ids.length)),
  ];
}
