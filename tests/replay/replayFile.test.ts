import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { playBattle } from '../../src/bots/battle/playBattle';
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH } from '../../src/content/rulesHash';
import { battleReplay } from '../../src/replay/recording';
import { ticksOf } from '../../src/rules/battle/clock';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { readReplay, replayText } from '../../src/save/replayFile';
import { findOpening } from '../e2e/opening';
import { damaged } from '../support/damage';
import { EDITORS } from '../support/editors';
import {
  forged,
  hashFromFile,
  readText,
  SHORT_REPLAYS,
  underLiveRules,
  verdictOn,
} from '../support/replays';

function oneBattle() {
  const { inBattle } = findOpening('normal');
  const setup = battleSetupOf(CATALOGUE, inBattle);
  const { summary, log } = playBattle(CATALOGUE, setup, wagonPolicy('random', setup.seed));
  return underLiveRules(battleReplay(inBattle, { summary, commands: log }));
}

const REPLAYS = {
  expedition: SHORT_REPLAYS.expedition(),
  battle: oneBattle(),
  stage: SHORT_REPLAYS.stage(),
  trials: SHORT_REPLAYS.trials(),
};
const STAGE = replayText(REPLAYS.stage);
const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

describe.each(Object.entries(REPLAYS))('a replay of kind %s', (_, replay) => {
  const text = replayText(replay);

  it('reaches the hash that it was recorded with', async () => {
    expect(await hashFromFile(replay)).toBe(replay.hash);
  });

  it.each(Object.entries(EDITORS))('reads the same with %s', async (_, edit) => {
    expect((await readText(edit(text))).replay.saved).toEqual(replay);
  });

  it('is refused after any damage that changes what it says', async () => {
    const property = fc.asyncProperty(damaged(text), async (changed) => {
      const reading = await readText(changed);
      if (reading.ok) expect(JSON.parse(changed)).toEqual(JSON.parse(text));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('comes to a verdict even when the damage is given a matching checksum', async () => {
    const edits = damaged(text).filter((changed) => changed.endsWith('}'));
    const property = fc.asyncProperty(edits, async (changed) => {
      fc.pre((await readText(changed)).reason === 'altered');
      const verdict = await verdictOn(forged(changed));
      if (verdict.ok) expect(verdict.hash).toBe(replay.hash);
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  }, 30_000);
});

describe('a file is refused with its cause', () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  it.each([
    ['empty', ' \r\n'],
    ['cut_short', STAGE.slice(0, STAGE.length / 2)],
    ['not_json', 'seed,hash\n1,2'],
    ['not_a_replay', fixture('run_state_v3.json')],
    ['not_a_replay', 'null'],
    ['newer_format', STAGE.replace('"replay_version":1', '"replay_version":2')],
    ['other_rules', STAGE.replace(RULES_HASH, '0123456789abcdef')],
    ['altered', STAGE.replace('"hard"', '"easy"')],
    ['too_deep', STAGE.replace('{', `{"extra":${nested},`)],
    ['wrong_shape', forged(STAGE, (file) => delete file.battle)],
    ['wrong_shape', forged(STAGE, (file) => (file.seed = 'x'.repeat(41)))],
    ['too_long', forged(STAGE, (file) => (file.battle.ticks = 1e12))],
  ])('%s', async (reason, text) => {
    expect(await readText(text)).toEqual({ ok: false, reason });
  });

  it('too_large, without reading it', async () => {
    const file = {
      size: 5 * 1024 * 1024 + 1,
      arrayBuffer: () => Promise.reject(new Error('read')),
    };
    expect(await readReplay(file, [])).toEqual({ ok: false, reason: 'too_large' });
    expect(await readReplay({ ...file, size: 1 }, [])).toEqual({ ok: false, reason: 'unreadable' });
  });

  it('wrong_shape, when it states how a battle ended, or one too large to play', async () => {
    const claimed = forged(replayText(REPLAYS.expedition), ({ entries }) =>
      entries.push({ choice: { type: 'finishBattle', summary: { victory: true } } }),
    );
    const hoard = forged(replayText(REPLAYS.battle), ({ run }) => {
      run.run_state.relics = Array(5000).fill(Object.keys(CATALOGUE.relics)[0]);
    });
    const abyss = forged(replayText(REPLAYS.battle), ({ run }) => {
      for (const node of run.chapter_state.world_graph.nodes) node.depth += 1e9;
    });
    expect(await readText(abyss)).toEqual({ ok: false, reason: 'wrong_shape' });
    expect(await readText(claimed)).toEqual({ ok: false, reason: 'wrong_shape' });
    expect(await readText(hoard)).toEqual({ ok: false, reason: 'wrong_shape' });
  });
});

it.each([
  ['another ending', 'stage', (file) => (file.hash = 'another'), /it ends at/],
  ['an early end', 'stage', (file) => (file.battle.ticks -= 1), /battle/],
  ['no commands', 'stage', (file) => (file.battle.commands = []), /did not end/],
  ['commands out of order', 'stage', (file) => file.battle.commands.reverse(), /battle/],
  ['an unknown stage', 'stage', (file) => (file.stage_id = 'nowhere'), /nowhere/],
  ['an unknown relic', 'battle', (file) => file.run.run_state.relics.push('gone'), /do not have/],
  ['a missing fight', 'expedition', (file) => file.entries.pop(), /run did not end/],
  [
    'an unfinished duel',
    'trials',
    (file) => file.entries.find(({ duel }) => duel).duel.pop(),
    /duel did not end/,
  ],
])('diverges with %s', async (_, kind, change, detail) => {
  const verdict = await verdictOn(forged(replayText(REPLAYS[kind]), change));
  expect(verdict).toMatchObject({ ok: false, detail: expect.stringMatching(detail) });
});

it('reads a file of format 1 from no release, and refuses it only for its rules', async () => {
  const text = fixture('replay_v1.json');
  const { rules_hash, seed, hash, entries } = JSON.parse(text);
  expect(await readReplay(new Blob([text]), [rules_hash])).toEqual({
    ok: true,
    replay: { rules_hash, kind: 'expedition', seed, hash, entries },
  });
  expect(await readText(text)).toEqual({ ok: false, reason: 'other_rules' });
});

describe('a wait before the first wave', () => {
  const HOUR = ticksOf(60 * 60);
  const delayed = (ticks: number) =>
    forged(STAGE, ({ battle }) => {
      battle.ticks += ticks;
      for (const command of battle.commands) command.tick += ticks;
    });

  it('does not count toward the hours of battle', async () => {
    expect(await readText(delayed(8 * HOUR))).toMatchObject({ ok: true });
  });

  it('has a limit of its own', async () => {
    expect(await readText(delayed(73 * HOUR))).toEqual({ ok: false, reason: 'too_long' });
  });
});
