import { CATALOGUE } from '../../src/content/catalogue';
import { saveResult } from '../../src/flow/expedition/saves';
import { pickOne, pickSome, type Random } from '../../src/rules/core/random';
import { heroesOf } from '../../src/rules/expedition/party';
import { storeLegends } from '../../src/save/legends';
import { writeLink } from '../../src/save/sharedLink';
import { endlessProgress, wonRun } from '../support/endless';
import { atEventOf } from '../support/events';
import { atDeed, edited, reach } from '../support/expedition';
import { atAnvil } from '../support/forging';
import { attemptAt, cleared, progressWith, storageWith } from '../support/frontier';
import { savedHall } from '../support/hall';
import {
  atLegendRecruit,
  fallenLegends,
  isAtShade,
  walkUntil,
  withLegends,
} from '../support/legends';
import { beforeBoss, fightToShowdown } from '../support/showdown';
import { memoryStorage } from '../support/storage';
import { withArmedWagon } from './opening';
import { savedBattle, savedRun, savedTrials, type Saves } from './saves';

export interface Start {
  readonly saves?: (random: Random) => Saves;
  /** The buttons and tabs that lead there. The first is on the title, unless there is a `link`. */
  readonly way: readonly (string | RegExp)[];
  readonly link?: string;
}

const STOPS = ['route', 'village', 'event', 'reward', 'recruit', 'battle', 'battle'] as const;
const STEPS = [
  'duel',
  'job',
  'card',
  'relic',
  'rest',
  'deed',
  'anvil',
  'pedlar',
  'wayside',
] as const;

const continuing = (saves: Start['saves'], ...way: Start['way']): Start => ({
  saves,
  way: ['Continue', ...way],
});

function hallWithLegends(): Saves {
  const saves = savedHall();
  storeLegends(saves, fallenLegends());
  return saves;
}

function afterVictory(): Saves {
  const saves = memoryStorage();
  saveResult(saves, { run: wonRun(), summary: null });
  return saves;
}

function withFullBelt(random: Random): Saves {
  const run = edited(withArmedWagon(reach('battle')), ({ run_state }) => {
    run_state.potions = pickSome(random, Object.keys(CATALOGUE.potions), 3);
    run_state.relics = pickSome(random, Object.keys(CATALOGUE.relics), 8);
  });
  return savedBattle(run, (session) => session.send({ type: 'callWave' }));
}

const ROAD = writeLink({
  kind: 'trials',
  seed: 'monkey',
  difficulty: 'normal',
  oaths: [],
  class: 'archer',
});

/** Where random input begins, by the test that goes there. */
export const STARTS: Record<string, Record<string, Start>> = {
  'an Expedition': {
    'a stop': continuing((random) =>
      savedRun(edited(reach(pickOne(random, STOPS)), (run) => (heroesOf(run)[0].level = 10))),
    ),
    'a deed': continuing(() => savedRun(atDeed())),
    'the forge': continuing(() => savedRun(atAnvil())),
    'the wainwright': continuing(
      () => savedRun(edited(reach('village'), (run) => (run.run_state.gold = 5000))),
      'Wagon',
    ),
    'potions and modules': continuing(withFullBelt),
    'a showdown': continuing(() => savedBattle(beforeBoss(), fightToShowdown)),
    'an event with a duel': continuing(() =>
      savedRun(atEventOf('overdue_library', reach('event'))),
    ),
    'a legend': continuing((random) => {
      const legends = fallenLegends();
      const isShade = pickOne(random, [true, false]);
      return savedRun(
        isShade ? walkUntil(withLegends(legends), isAtShade) : atLegendRecruit(legends),
      );
    }),
  },
  'the Hall and the ways out of it': {
    'the Hall': { saves: hallWithLegends, way: ['The Hall', 'Feats'] },
    oaths: { way: ['New Expedition', /^Oaths/] },
    'the daily road': { way: [/^Daily/] },
    'a link': { link: `road=${ROAD}&beat=500`, way: [] },
    'a take-over': continuing(
      () =>
        savedBattle(reach('battle'), (session) => {
          session.send({ type: 'callWave' });
          session.runTo(60);
          session.send({ type: 'giveUp' });
        }),
      'See what could have been',
      'Take over',
    ),
    'the endless road': { saves: afterVictory, way: ['Last result', 'Walk on'] },
  },
  'Frontier and Trials': {
    'a stage': {
      saves(random) {
        const attempt = pickOne(random, [null, attemptAt('meadow_road')]);
        return storageWith(progressWith({ stars: cleared(pickOne(random, [0, 4, 9])), attempt }));
      },
      way: ['Frontier'],
    },
    'a challenge': {
      saves(random) {
        const attempt = attemptAt('meadow_road', {
          variant: pickOne(random, ['siege', 'puzzle'] as const),
        });
        return storageWith(progressWith({ stars: cleared(4), attempt }));
      },
      way: ['Frontier'],
    },
    'endless waves': { saves: () => storageWith(endlessProgress()), way: ['Frontier'] },
    'a climb': { saves: (random) => savedTrials(pickOne(random, STEPS)), way: ['Trials'] },
  },
};
