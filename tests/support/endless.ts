import { TICKS_PER_COMMAND } from '../../src/bots/battle/playBattle';
import { stagePolicy } from '../../src/bots/frontier/playStage';
import { CATALOGUE } from '../../src/content/catalogue';
import { BattleSession } from '../../src/play/battle/session';
import { wavesBegun } from '../../src/rules/battle/endless/waveWindow';
import type { BattleSetup } from '../../src/rules/battle/setup';
import type { Expedition } from '../../src/rules/expedition/state';
import type { Progress } from '../../src/rules/frontier/definitions';
import { stageSetupOf } from '../../src/rules/frontier/stageBattle';
import { FRONTIER_CHECKPOINT, FRONTIER_JOURNAL, FRONTIER_TAPE } from '../../src/save/battleJournal';
import { openSlot } from '../../src/save/slot';
import type { GameStorage } from '../../src/save/storage';
import { after, wander } from './expedition';
import { attemptAt, cleared, progressWith, STAGE_IDS } from './frontier';
import { CONTENT } from './modes';

/** Every stage is won, and the endless waves of one have been entered. */
export function endlessProgress(stageId = 'ogre_gate', seed = 'test'): Progress {
  const attempt = attemptAt(stageId, { variant: 'endless', seed });
  return progressWith({ stars: cleared(STAGE_IDS.length), attempt });
}

export function endlessSetup(progress = endlessProgress()): BattleSetup {
  return stageSetupOf(CATALOGUE, progress, progress.attempt!);
}

export function openEndless(setup: BattleSetup, storage: GameStorage): BattleSession {
  const journal = openSlot(storage, FRONTIER_JOURNAL);
  const checkpoints = {
    checkpoint: openSlot(storage, FRONTIER_CHECKPOINT),
    tape: openSlot(storage, FRONTIER_TAPE),
  };
  return new BattleSession({ ...CONTENT, setup, journal, checkpoints, resume: true });
}

/** Gives a function that has `skilled` play half a second. */
export function skilledHand({ mapId: stageId, seed }: BattleSetup) {
  const policy = stagePolicy({ stageId, seed, bot: 'skilled', difficulty: 'normal' });
  return (session: BattleSession): void => {
    const command = policy(session.battle);
    if (command) session.send(command);
    session.runTo(session.battle.state.tick + TICKS_PER_COMMAND);
  };
}

export function playToWave(session: BattleSession, wave: number): void {
  const play = skilledHand(session.battle.given);
  const { state } = session.battle;
  while (wavesBegun(state) < wave && !state.result) play(session);
}

/** A run at the result of its victory. */
export function wonRun(seed = 'won'): Expedition {
  return [...wander(seed)].at(-1)!.next;
}

/** The first state of the endless road that passes the test, with every fight won. */
export function onEndlessRoad(test: (run: Expedition) => boolean, won = wonRun()): Expedition {
  for (const { expedition } of wander('on', after(won, { type: 'walkOn' }))) {
    if (test(expedition)) return expedition;
  }
  throw new Error('The endless road ended');
}
