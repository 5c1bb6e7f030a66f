import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import type { BattleSession, Speed } from '../../src/play/battle/session';
import { hashOf } from '../../src/rules/core/hash';
import { EXPEDITION_JOURNAL, FRONTIER_JOURNAL } from '../../src/save/battleJournal';
import { FILES } from '../../src/save/files';
import { openSlot } from '../../src/save/slot';
import { tile } from '../support/battle';
import { openSession, SKIRMISH } from '../support/battleSession';
import { memoryStorage } from '../support/storage';

const hashOfBattle = (session: BattleSession) => hashOf(session.battle.state);
const tickOf = (session: BattleSession) => session.battle.state.tick;

function fighting(storage = memoryStorage()) {
  const session = openSession(SKIRMISH, storage);
  session.send({ type: 'build', slot: 0, towerId: 'archer_1' });
  session.send({ type: 'callWave' });
  return session;
}

function playOut(session: BattleSession) {
  session.runTo(Infinity);
  session.send({ type: 'pick', offer: 0 });
  session.runTo(Infinity);
  return hashOfBattle(session);
}

function editJournal(storage: ReturnType<typeof memoryStorage>, change: object) {
  storage.write(
    FILES.journal,
    JSON.stringify({ ...JSON.parse(storage.read(FILES.journal)!), ...change }),
  );
}

describe('the clock', () => {
  it.each([
    [1, 30],
    [2, 60],
  ] as const)('at %ix runs %i ticks a second', (speed, ticks) => {
    const session = fighting();
    expect(session.speed).toBe(1);
    session.setSpeed(speed);
    for (let frame = 0; frame < 8; frame += 1) session.advance(125);
    expect(tickOf(session)).toBe(ticks);
  });

  it('ends in the same hash at any speed and frame rate', () => {
    const expected = playOut(fighting());
    const frames = fc.array(
      fc.tuple(fc.integer({ min: 4, max: 400 }), fc.constantFrom<Speed>(1, 2)),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(frames, (pattern) => {
        const session = fighting();
        for (let frame = 0; !session.battle.state.result; frame += 1) {
          const [elapsedMs, speed] = pattern[frame % pattern.length]!;
          session.setSpeed(speed);
          session.advance(elapsedMs);
          if (session.battle.state.pick) session.send({ type: 'pick', offer: 0 });
        }
        expect(hashOfBattle(session)).toBe(expected);
      }),
      { numRuns: 10, seed: 1 },
    );
  });

  it('keeps the part of a tick that is left over, for drawing', () => {
    const session = fighting();
    session.advance(50);
    expect([tickOf(session), session.alpha]).toEqual([1, 0.5]);
  });

  it('falls behind after a stall rather than catching up', () => {
    const session = fighting();
    session.advance(60_000);
    expect(tickOf(session)).toBe(7);
  });

  it('stands still while paused, when commands still work', () => {
    const session = fighting();
    const hero = session.battle.state.heroes[0]!;
    const { x } = hero;
    session.setPaused(true);
    expect(session.send({ type: 'move', unitId: hero.id, tile: tile(12, 11) }).ok).toBe(true);
    session.advance(200);
    expect([tickOf(session), hero.x]).toEqual([0, x]);
    session.setPaused(false);
    session.advance(200);
    expect(hero.x).toBeLessThan(x);
  });
});

describe('listeners', () => {
  it('hear once a frame, however many ticks it ran', () => {
    const session = fighting();
    const [onEvents, onChange] = [vi.fn(), vi.fn()];
    session.onEvents(onEvents);
    session.onChange(onChange);
    session.advance(200);
    expect(onChange).toHaveBeenCalledOnce();
    expect(onEvents).toHaveBeenCalledExactlyOnceWith(
      expect.arrayContaining([expect.objectContaining({ type: 'spawned' })]),
    );
  });

  it('hear of passing time ten times a second, but of a command or a stop at once', () => {
    const session = fighting();
    const onChange = vi.fn();
    session.onChange(onChange);
    session.setSpeed(2);
    expect(onChange).toHaveBeenCalledOnce();
    for (let frame = 0; frame < 50; frame += 1) session.advance(20);
    expect([tickOf(session) >= 59, onChange.mock.calls.length]).toEqual([true, 11]);
    session.send({ type: 'sell', slot: 0 });
    expect(onChange).toHaveBeenCalledTimes(12);
    while (!session.battle.state.pick) {
      onChange.mockClear();
      session.advance(20);
    }
    expect(onChange).toHaveBeenCalledOnce();
  });

  it('hear of a refusal, which is not logged', () => {
    const session = openSession();
    const onRefused = vi.fn();
    session.onRefused(onRefused);
    session.send({ type: 'sell', slot: 0 });
    expect(onRefused).toHaveBeenCalledWith({
      command: { type: 'sell', slot: 0 },
      reason: 'noTower',
    });
    expect(session.commands).toEqual([]);
  });

  it('hear nothing once the session is disposed, and nothing more is stored', () => {
    const storage = memoryStorage();
    const session = fighting(storage);
    const onChange = vi.fn();
    session.onChange(onChange);
    session.dispose();
    storage.disk.items.clear();
    session.advance(200);
    session.setPaused(true);
    expect([tickOf(session), onChange.mock.calls, storage.readAll()]).toEqual([0, [], {}]);
  });
});

describe('the journal', () => {
  it('resumes paused at any tick, and ends as the unbroken battle does', () => {
    const expected = playOut(fighting());
    fc.assert(
      fc.property(fc.nat(400), (tick) => {
        const storage = memoryStorage();
        const before = fighting(storage);
        before.runTo(tick);
        before.setPaused(true);
        const after = openSession(SKIRMISH, storage);
        expect([after.opening, after.isPaused]).toEqual(['resumed', true]);
        expect(after.battle.state).toEqual(before.battle.state);
        expect(playOut(after)).toBe(expected);
      }),
      { numRuns: 8, seed: 2 },
    );
  });

  it('is never more than three seconds behind', () => {
    const storage = memoryStorage();
    const session = fighting(storage);
    for (let frame = 0; frame < 70; frame += 1) {
      session.advance(100);
      expect(tickOf(session) - JSON.parse(storage.read(FILES.journal)!).tick).toBeLessThan(90);
    }
  });

  it('reopens a pick with the same offers', () => {
    const storage = memoryStorage();
    const session = fighting(storage);
    session.runTo(Infinity);
    expect(session.battle.state.pick?.offers).not.toHaveLength(0);
    expect(openSession(SKIRMISH, storage).battle.state.pick).toEqual(session.battle.state.pick);
  });

  it('holds the result until the battle is left', () => {
    const storage = memoryStorage();
    const session = fighting(storage);
    playOut(session);
    expect(openSession(SKIRMISH, storage).battle.state.result?.victory).toBe(true);
    session.leave();
    expect(storage.readAll()).toEqual({});
  });

  it('is not written again after a mode has erased it at the result', () => {
    const storage = memoryStorage();
    const session = fighting(storage);
    playOut(session);
    storage.remove(FILES.journal);
    session.setPaused(true);
    expect(storage.readAll()).toEqual({});
  });

  it.each([
    ['other rules', { rules_hash: 'older' }],
    [
      'a command that these rules refuse',
      { commands: [{ tick: 0, sequence: 0, command: { type: 'sell', slot: 0 } }] },
    ],
    ['a tick beyond an open pick', { tick: 100_000 }],
  ])('restarts the battle with a notice when it has %s', (_, change) => {
    const storage = memoryStorage();
    fighting(storage).runTo(100);
    editJournal(storage, change);
    const session = openSession(SKIRMISH, storage);
    expect([session.opening, session.isPaused, session.commands]).toEqual([
      'otherRules',
      false,
      [],
    ]);
    expect(hashOfBattle(session)).toBe(hashOfBattle(openSession()));
  });

  it('is ignored by another battle', () => {
    const storage = memoryStorage();
    fighting(storage).runTo(100);
    const session = openSession({ ...SKIRMISH, seed: 'another' }, storage);
    expect([session.opening, tickOf(session)]).toEqual(['fresh', 0]);
  });

  it.each([
    ['an unknown command', { commands: [{ tick: 0, sequence: 0, command: { type: 'win' } }] }],
    ['an endless wait', { tick: 2 ** 50 }],
    ['a newer version', { save_version: 2 }],
  ])('is reported and kept aside when it has %s', (_, change) => {
    const storage = memoryStorage();
    fighting(storage);
    editJournal(storage, change);
    const text = storage.read(FILES.journal);
    expect(openSession(SKIRMISH, storage).opening).toBe('unreadable');
    expect(storage.read(`${FILES.journal}.unreadable-1`)).toBe(text);
  });

  it('of one mode is apart from that of the other', () => {
    const storage = memoryStorage();
    fighting(storage);
    expect(openSlot(storage, EXPEDITION_JOURNAL).read().status).toBe('ok');
    expect(openSlot(storage, FRONTIER_JOURNAL).read().status).toBe('missing');
  });

  it('need not be writable for the battle to go on', () => {
    const storage = memoryStorage();
    storage.disk.full = true;
    expect(playOut(fighting(storage))).toBe(playOut(fighting()));
  });
});
