import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { openDuelSession } from '../../src/play/duel/duelSession';
import type { DuelStore } from '../../src/save/duelJournal';
import { FILES } from '../../src/save/files';
import { duelSetup } from '../support/duel';
import { CONTENT } from '../support/modes';
import { memoryStorage } from '../support/storage';

const SETUP = duelSetup([...CATALOGUE.classes.magician!.startingDeck]);

function begun() {
  const storage = memoryStorage();
  const open = (setup = SETUP, store: DuelStore = 'trialsDuel') =>
    openDuelSession({ ...CONTENT, setup, storage, store });
  const session = open();
  const fresh = session.view();
  session.send({ type: 'play', cardId: fresh.hand[0]!.card.id });
  session.send({ type: 'endTurn' });
  return { storage, open, session, fresh };
}

describe('a duel session', () => {
  it('resumes where it was left, and never changes a view it has given out', () => {
    const { open, session, fresh } = begun();
    expect(open().view()).toEqual(session.view());
    expect([open().wasRestarted, open().view().turn, fresh.turn, fresh.energy]).toEqual([
      false,
      2,
      1,
      3,
    ]);
  });

  it('is still lost after a reload', () => {
    const { open, session } = begun();
    expect(session.summary()).toBeNull();
    session.send({ type: 'concede' });
    expect(open().summary()).toMatchObject({ won: false });
  });

  it.each([
    ['other rules', { rules_hash: 'older' }],
    [
      'a command that is refused',
      { commands: [{ tick: 0, sequence: 0, command: { type: 'play', cardId: 99 } }] },
    ],
  ])('restarts, and says so, on a journal with %s', (_, change) => {
    const { storage, open, fresh } = begun();
    storage.write(
      FILES.trialsDuel,
      JSON.stringify({ ...JSON.parse(storage.read(FILES.trialsDuel)!), ...change }),
    );
    expect([open().wasRestarted, open().view()]).toEqual([true, fresh]);
  });

  it('ignores the journal of another duel or another mode', () => {
    const { open } = begun();
    for (const other of [open({ ...SETUP, seed: 'other' }), open(SETUP, 'jobDuel')]) {
      expect([other.wasRestarted, other.view().turn]).toEqual([false, 1]);
    }
  });

  it('shows the enemies acting one after another', () => {
    const outcome = begun()
      .open({ ...SETUP, seed: 'other' })
      .send({ type: 'endTurn' });
    const beats = outcome.ok ? outcome.beats : [];
    expect(beats.map(({ cue, view }) => [cue.type, view.hero.hp, view.intents.length])).toEqual([
      ['turnEnded', 70, 2],
      ['foeActed', 66, 1],
      ['foeActed', 63, 0],
      ['turnStarted', 63, 2],
    ]);
  });
});
