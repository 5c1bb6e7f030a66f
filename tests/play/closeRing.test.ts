import { describe, expect, it } from 'vitest';
import type { BattleSession } from '../../src/play/battle/session';
import { handView } from '../../src/play/battle/views/cardViews';
import { handActions } from '../../src/ui/battle/hand/handActions';
import { deckOf, setupOf } from '../support/battle';
import { openSession, SKIRMISH } from '../support/battleSession';
import { againstBoss } from '../support/bosses';
import { bossSetup, fightToReel } from '../support/showdown';

const SLOT = { kind: 'slot', slot: 0 } as const;

function withRingOpen(session: BattleSession = openSession()) {
  session.controls.select(SLOT);
  return session;
}

const selectionOf = ({ controls }: BattleSession) => controls.get().selection;

describe('a tower’s ring', () => {
  it('closes when a wave is called, and can be used during the wave', () => {
    const session = withRingOpen(openSession({ ...SKIRMISH, gold: 5000 }));
    session.send({ type: 'callWave' });
    expect(selectionOf(session)).toBeNull();
    withRingOpen(session).send({ type: 'build', slot: 0, towerId: 'archer_1' });
    session.runTo(30);
    expect(selectionOf(session)).toEqual(SLOT);
  });

  it.each(['onAim', 'onPlay'] as const)('closes at the hand’s %s', (action) => {
    const cards = { tactics: deckOf(Array(20).fill('TarPit')), relicPool: [] };
    const session = openSession({ ...SKIRMISH, cards });
    session.send({ type: 'callWave' });
    session.runTo(30);
    const card = handView(session.battle).find(({ refusal }) => !refusal)!;
    handActions(withRingOpen(session), null)[action](card);
    expect(selectionOf(session)).toBeNull();
  });

  it('closes as a boss enters', () => {
    const session = openSession(setupOf(againstBoss('demon_king')));
    session.send({ type: 'callWave' });
    withRingOpen(session).runTo(20);
    expect(selectionOf(session)).toBeNull();
  });

  it('closes as a showdown opens', () => {
    const session = openSession(bossSetup());
    const { state } = session.battle;
    fightToReel(session);
    withRingOpen(session).send({ type: 'challenge', unitId: state.heroes[0]!.id });
    session.runTo(state.tick + 600);
    expect(state.showdown).not.toBeNull();
    expect(selectionOf(session)).toBeNull();
  });

  it('closes when the battle ends', () => {
    const session = withRingOpen();
    session.send({ type: 'giveUp' });
    expect(selectionOf(session)).toBeNull();
  });
});

it('keeps a hero selected when a wave is called', () => {
  const session = openSession();
  const hero = { kind: 'hero', unitId: session.battle.state.heroes[0]!.id } as const;
  session.controls.select(hero);
  session.send({ type: 'callWave' });
  expect(selectionOf(session)).toEqual(hero);
});
