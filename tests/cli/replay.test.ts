import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { writablePath } from '../../src/cli/paths';
import { forged } from '../support/replays';
import { sim } from '../support/sim';

const folder = mkdtempSync(join(tmpdir(), 'replays-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** As npm runs it for someone who is in another folder. */
async function simInFolder(line: string) {
  vi.stubEnv('INIT_CWD', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { code, stdout, stderr } = await sim(line);
  return { code, json: JSON.parse(stdout), stderr };
}

describe('replays on the command line', { timeout: 180_000 }, () => {
  it('records the first run, verifies it, and fails one that diverges', async () => {
    const batch = await simInFolder(
      'trial --class archer --bot random --runs 2 --record a.json --report a.html --json',
    );
    const { hash } = batch.json.results[0];
    expect(readFileSync(join(folder, 'a.html'), 'utf8')).toContain('archer');
    const text = readFileSync(join(folder, 'a.json'), 'utf8');
    writeFileSync(join(folder, 'a.json'), `\uFEFF${text}`);
    writeFileSync(
      join(folder, 'b.json'),
      forged(text, (file) => (file.hash = 'another')),
    );

    expect(await simInFolder('replay a.json --json')).toEqual({
      code: 0,
      json: { ok: true, hash, score: expect.any(Number) },
      stderr: '',
    });
    expect(await simInFolder('replay b.json --json')).toMatchObject({
      code: 1,
      json: { ok: false, hash, cause: 'diverged' },
      stderr: expect.stringMatching(/b\.json.*diverges/),
    });
  });

  it('names a file that is missing', async () => {
    expect(await simInFolder('replay gone.json --json')).toMatchObject({
      code: 1,
      json: { ok: false, hash: null, cause: 'unreadable' },
      stderr: expect.stringMatching(/gone\.json.*no such file/),
    });
  });

  it('refuses a path that cannot be written', () => {
    writeFileSync(join(folder, 'file'), '');
    expect(() => writablePath(folder)).toThrow(/is a folder/);
    expect(() => writablePath(join(folder, 'gone', 'a.json'))).toThrow(/no such file/);
    expect(() => writablePath(join(folder, 'file', 'a.json'))).toThrow(/not a directory/);
  });
});
