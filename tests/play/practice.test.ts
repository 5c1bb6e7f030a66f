import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { BattleSession } from '../../src/play/battle/session';
import { compareBattles, compareDuels, verdictOf } from '../../src/play/practice/comparison';
import {
  originalOf,
  practiceStorage,
  practiseBattle,
  practiseDuel,
} from '../../src/play/practice/practice';
import { turningPointOf } from '../../src/play/practice/turningPoint';
import { WatchedBattle } from '../../src/play/replay/watchedBattle';
import { battleReplay } from '../../src/replay/recording';
import { summaryOf } from '../../src/rules/battle/summary';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { EXPEDITION_JOURNAL } from '../../src/save/battleJournal';
import { lessonsLeft } from '../../src/save/hints';
import { openSlot } from '../../src/save/slot';
import { isFight } from '../../src/ui/replay/fights';
import { CONTENT } from '../support/modes';
import { SHORT_REPLAYS, stepsOf, underLiveRules } from '../support/replays';
import { beforeBoss, decideShowdown, fightToShowdown } from '../support/showdown';
import { memoryStorage } from '../support/storage';

async function lastFightOf(replay) {
  const shown = (await stepsOf(replay)).filter(isFight).at(-1);
  return { shown, fight: originalOf(shown, CONTENT.rulesHash) };
}

/** Gives the rest of the recording's commands. */
function repeatHistory(session: BattleSession, { record }, { given }) {
  for (const { tick, command } of record.commands.slice(given)) {
    session.runTo(tick);
    expect(session.send(command).ok).toBe(true);
  }
  session.runTo(Infinity);
}

describe('a battle that is taken over', async () => {
  const { fight } = await lastFightOf(SHORT_REPLAYS.expedition());
  const moment = turningPointOf(CATALOGUE, fight);

  it('opens paused before it turned, and ends as it did if the same is done', () => {
    const storage = practiceStorage();
    const session = practiseBattle(CATALOGUE, fight, moment, storage);
    expect(moment.tick).toBeLessThan(fight.record.ticks);
    expect(session.battle.state).toMatchObject({ tick: moment.tick, result: null });
    expect(session.isPaused).toBe(true);
    expect(lessonsLeft(storage)).toEqual([]);
    repeatHistory(session, fight, moment);
    const summary = summaryOf(session.battle);
    expect(summary.hash).toBe(fight.summary.hash);
    expect(verdictOf(compareBattles(fight, summary))).toBe('same');
  });

  it('can go another way, and leaves the recording as it was', () => {
    const before = structuredClone(fight);
    const session = practiseBattle(CATALOGUE, fight, moment, practiceStorage());
    session.send({ type: 'giveUp' });
    const { figures } = compareBattles(fight, summaryOf(session.battle));
    const time = figures.find(({ measure }) => measure === 'seconds');
    expect(time.practice).toBeLessThan(time.real);
    expect(fight).toEqual(before);
  });
});

it('takes over in the middle of a showdown, where no time passes', async () => {
  const run = beforeBoss();
  const journal = openSlot(memoryStorage(), EXPEDITION_JOURNAL);
  const real = new BattleSession({
    ...CONTENT,
    setup: battleSetupOf(CATALOGUE, run),
    journal,
    resume: false,
  });
  fightToShowdown(real);
  const moment = { tick: real.battle.state.tick, given: real.commands.length + 1 };
  decideShowdown(real, 'idly');
  real.send({ type: 'giveUp' });
  const fought = { summary: summaryOf(real.battle), commands: real.commands };
  const { shown, fight } = await lastFightOf(underLiveRules(battleReplay(run, fought)));

  expect(new WatchedBattle(shown, moment).moment).toEqual(moment);
  const session = practiseBattle(CATALOGUE, fight, moment, practiceStorage());
  expect(session.battle.state.showdown.moves).toHaveLength(1);
  repeatHistory(session, fight, moment);
  expect(summaryOf(session.battle).hash).toBe(fought.summary.hash);
});

it('takes over a lost duel at the start of a turn, and compares the two endings', async () => {
  const { fight } = await lastFightOf(SHORT_REPLAYS.trials());
  const moment = turningPointOf(CATALOGUE, fight);
  expect(fight.record[moment.given - 1]?.command.type ?? 'endTurn').toBe('endTurn');
  const session = practiseDuel(CATALOGUE, fight, moment, practiceStorage());
  expect(session.commands).toEqual(fight.record.slice(0, moment.given));
  session.send({ type: 'concede' });
  expect(verdictOf(compareDuels(CATALOGUE, fight, session.commands))).toBe('worse');
});
