import { wavesBegun } from '../../src/rules/battle/endless/waveWindow';
import type { BattleSetup } from '../../src/rules/battle/setup';
import { endlessSetup, openEndless, playToWave, skilledHand } from '../support/endless';
import { memoryStorage, reloaded } from '../support/storage';
import { compared, mean, percentile, type Benchmark } from './support/benchmark';

const WAVES = [100, 10];
const MOST_RATIO = 2;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
/** Half seconds of play from one sample of a wave to the next. */
const SAMPLE_PERIOD = 5;
const COMMANDS = 10;
/** No defence lasts to wave 100, so the battle is given lives that outlast its leaks. */
const LIVES = 1_000_000;

type Storage = ReturnType<typeof memoryStorage>;

/** For each of `WAVES`, what is stored at moments all through it. */
function sampleWaves(setup: BattleSetup): Storage[][] {
  const storage = memoryStorage();
  const session = openEndless(setup, storage);
  const play = skilledHand(setup);
  const sampled = WAVES.toReversed().map((wave) => {
    playToWave(session, wave);
    const samples: Storage[] = [];
    for (let step = 0; wavesBegun(session.battle.state) === wave; step += 1) {
      if (step % SAMPLE_PERIOD === 0) samples.push(reloaded(storage));
      play(session);
    }
    return samples;
  });
  return sampled.toReversed();
}

function timeOne(setup: BattleSetup, sample: Storage) {
  const storage = reloaded(sample);
  const start = performance.now();
  const session = openEndless(setup, storage);
  const opened = performance.now();
  const { slot } = session.battle.state.towers[0]!;
  for (let given = 0; given < COMMANDS; given += 1) {
    session.send({ type: 'prioritise', slot, priority: 'first' });
  }
  const save = (performance.now() - opened) / COMMANDS;
  if (session.opening !== 'resumed') throw new Error('A measured battle did not resume.');
  return { reload: opened - start, save };
}

/** A command's save and a reload at endless wave 100, against the same at wave 10, in turns. */
export const resume: Benchmark = {
  unit: 'ms',
  goal: `at most ${MOST_RATIO}`,
  async measure() {
    const objective = { kind: 'lives', health: LIVES, maxHealth: LIVES } as const;
    const setup = { ...endlessSetup(), objective };
    const waves = sampleWaves(setup);
    const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
      waves.map((samples) => samples.map((sample) => timeOne(setup, sample))),
    ).slice(WARM_UP_ROUNDS);
    const [save, reload] = (['save', 'reload'] as const).map((cost) => {
      const [late, early] = WAVES.map((_, wave) => {
        const times = rounds.map((round) => mean(round[wave]!.map((each) => each[cost])));
        return percentile(times, 50);
      });
      return compared(late!, early!);
    });
    const checkpointCharacters = waves.map((samples) =>
      Math.round(mean(samples.map((each) => each.read('frontier_checkpoint_v1.json')!.length))),
    );
    const worse = save!.ratio > reload!.ratio ? save! : reload!;
    return { ...worse, save, reload, checkpointCharacters };
  },
  isMet: ({ ratio }) => ratio <= MOST_RATIO,
};
