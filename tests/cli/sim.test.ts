import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { playExpedition } from '../../src/bots/expedition/playExpedition';
import { playTrials } from '../../src/bots/trials/playTrials';
import { CATALOGUE } from '../../src/content/catalogue';
import { emptyKpi } from '../../src/rules/battle/kpi';
import { heroesOf } from '../../src/rules/expedition/party';
import { sim } from '../support/sim';

describe('the command line', { timeout: 180_000 }, () => {
  it('lists its commands in its help', async () => {
    const { code, stdout } = await sim('--help');
    expect(code).toBe(0);
    for (const name of ['map', 'content', 'expedition', 'stage', 'trial', 'replay']) {
      expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
    }
  });

  it('prints one world graph a line, the first being the one that a run with that seed plays on', async () => {
    const { stdout } = await sim('map --seed oak --count 3 --json');
    const lines = stdout.trimEnd().split('\n');
    const { expedition } = playExpedition(CATALOGUE, {
      seed: 'oak',
      bot: 'idle',
      difficulty: 'hard',
    });
    expect(new Set(lines).size).toBe(3);
    expect(JSON.parse(lines[0]!)).toEqual(expedition.chapter_state.world_graph);
  });

  it('names all content in both languages', async () => {
    const content: Record<string, { id: string; name: { en: string; ko: string } }[]> = JSON.parse(
      (await sim('content --json')).stdout,
    );
    expect(new Set(Object.keys(content))).toEqual(
      new Set([
        ...['races', 'classes', 'jobs', 'cards', 'relics', 'equipment', 'enemies', 'events'],
        ...['mutations', 'maps', 'towers', 'stages', 'modules', 'traits', 'deeds', 'potions'],
        ...['scars', 'oaths', 'feats'],
      ]),
    );
    expect(content.maps!.map(({ id }) => id)).toEqual(Object.keys(CATALOGUE.maps));
    for (const { id, name } of Object.values(content).flat()) {
      expect(name.en, id).toMatch(/^[A-Z][^.]*$/);
      expect(name.ko, id).toMatch(/[가-힣]/);
    }
    expect(content.cards).toContainEqual({
      id: 'EnergyBolt',
      name: { en: 'Energy Bolt', ko: '에너지 볼트' },
      owner: 'magician',
      cost: 1,
      shape: 'line',
      keywords: [],
      text: { en: expect.stringContaining('6'), ko: expect.stringContaining('6') },
    });
  });

  it('plays a batch in other threads just as the bot plays here, and keeps progress off stdout', async () => {
    const flags = '--bot random --difficulty hard --party elf:archer,demon:assassin,human:magician';
    const { code, stdout, stderr } = await sim(`expedition --seed oak --runs 3 ${flags} --json`);
    const party = [
      { raceId: 'elf', classId: 'archer' },
      { raceId: 'demon', classId: 'assassin' },
      { raceId: 'human', classId: 'magician' },
    ];
    const runs = ['oak', 'oak-2', 'oak-3'].map((seed) =>
      playExpedition(CATALOGUE, { seed, bot: 'random', difficulty: 'hard', party }),
    );
    const { kpi, ...batch } = JSON.parse(stdout);
    expect(code).toBe(0);
    expect(batch).toEqual({
      runs: 3,
      wins: 0,
      game_seconds: runs.reduce((sum, run) => sum + run.game_seconds, 0),
      results: runs.map(({ seed, won, chapter_index, hash, expedition, records }) => ({
        seed,
        won,
        chapter_index,
        hash,
        score: expect.any(Number),
        traits: heroesOf(expedition).flatMap((hero) => hero.traits),
        forged: expect.any(Number),
        modules: expedition.run_state.modules.map(({ module_id }) => module_id),
        battles: records,
      })),
    });
    const names = Object.keys(emptyKpi()).filter((name) => !name.startsWith('Picks'));
    const merged = ['EnemyDeathHeatmapByMap', 'PickRate', 'WinRate'];
    expect(Object.keys(kpi).toSorted()).toEqual([...names, ...merged].toSorted());
    expect(stderr).toContain('3/3 runs');
  });

  it('prints a table without --json', async () => {
    const { stdout } = await sim('trial --class archer --seed oak --bot idle');
    const { hash } = playTrials(CATALOGUE, { seed: 'oak', classId: 'archer', bot: 'idle' });
    const [headings, row] = stdout.split('\n').map((line) => line.split(/ +/));
    expect(headings).toEqual(['seed', 'won', 'chapter_index', 'hash', 'duels_won', 'job']);
    expect(row).toEqual(['oak', 'false', '0', hash, '0', 'null']);
    expect(stdout).toContain('Won 0 of 1');
  });

  it.each([
    ['dance', /unknown command 'dance'/],
    ['expedition --bot clever', /'clever'.*idle, random, skilled/],
    ['expedition --runs 1.5', /'1.5'.*whole number from 1/],
    ['expedition --bot idle --without cards', /'--without' needs '--bot skilled'/],
    ['expedition --runs 9999 --record gone/a.json', /'gone\/a.json'.*cannot be written/],
    ['trial', /--class.*required.*warrior, archer, magician, assassin/],
  ])('refuses "%s" and says why', async (line, cause) => {
    expect(await sim(line)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe('the program in a process of its own', { timeout: 180_000 }, () => {
  const SIM = ['--import', 'tsx', 'src/cli/sim.ts'];

  it.each([
    ['map --json', 0, { nodes: expect.any(Array) }],
    ['replay gone.json --json', 1, { ok: false }],
  ])('ends "%s" with %i, and prints only JSON', (line, code, json) => {
    const { status, stdout } = spawnSync(process.execPath, [...SIM, ...line.split(' ')]);
    expect(status).toBe(code);
    expect(JSON.parse(String(stdout))).toMatchObject(json);
  });

  it('stops quietly when its reader does', async () => {
    const child = spawn(process.execPath, [...SIM, 'map', '--count', '300', '--json']);
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  });

  /** A batch that records, with a folder of its own for temporary files. */
  function startBatch(line: string) {
    const folder = mkdtempSync(join(tmpdir(), 'heroes-batch-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const flags = [...line.split(' '), '--record', join(folder, 'replay.json')];
    const env = { ...process.env, TMPDIR: folder, TEMP: folder };
    // The TypeScript loader keeps its cache there too.
    const leftBehind = () => readdirSync(folder).filter((name) => !name.startsWith('tsx-'));
    return { child: spawn(process.execPath, [...SIM, ...flags], { env }), leftBehind };
  }

  it('writes its files though nothing reads its output or its progress', async () => {
    const { child, leftBehind } = startBatch('trial --class archer --bot idle');
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(leftBehind()).toEqual(['replay.json']);
  });

  it.skipIf(process.platform === 'win32')('leaves nothing behind after Ctrl+C', async () => {
    const { child, leftBehind } = startBatch('expedition --runs 1000');
    await once(child.stderr, 'data');
    expect(leftBehind()).toHaveLength(1);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(leftBehind()).toEqual([]);
  });
});
