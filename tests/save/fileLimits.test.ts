import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { checkShape } from '../../src/save/checkShape';
import { FILES } from '../../src/save/files';
import { HINTS_FORMAT } from '../../src/save/hints';
import { readJsonFile } from '../../src/save/jsonFile';
import { JSON_LIMITS, parseJson } from '../../src/save/jsonText';
import { MOST_FILES, readProgress } from '../../src/save/progressFile';
import { readReplay } from '../../src/save/replayFile';
import { decode } from '../../src/save/slot';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const EXPORT = fixture('releases/0.1.0/storage/export.json');
const DUMP = fixture('releases/0.1.0/storage/crash-dump.json');
const REPLAY = fixture('replay_v1.json');

const list = (length: number, item = '0') => `[${Array(length).fill(item).join()}]`;
const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);
const object = (length: number) => `{${Array.from({ length }, (_, key) => `"${key}":0`).join()}}`;
const withField = (text: string, value: string) => text.replace('{', `{"extra":${value},`);
const faultOf = async (part: BlobPart) => (await readProgress(new Blob([part]))).fault;

describe('JSON', () => {
  const { items, fields, levels, values } = JSON_LIMITS;
  const lists = values / items;

  it.each([
    ['too_wide', list(items), list(items + 1)],
    ['too_wide', object(fields), object(fields + 1)],
    ['too_wide', list(lists, list(items - 1)), list(lists, list(items))],
    ['too_deep', nested(levels), nested(levels + 1)],
  ])('is read at a limit, and %s past it', (reason, atLimit, pastLimit) => {
    expect(parseJson(atLimit).ok).toBe(true);
    expect(parseJson(pastLimit)).toEqual({ ok: false, reason });
  });

  it('is not measured by the brackets, commas and quotes inside its strings', () => {
    const marks = fc.string({ unit: fc.constantFrom(...'[{,"\\}]'), maxLength: 8 });
    const property = fc.property(marks, (text) => {
      const json = { [text]: [text.repeat(levels + 1), text] };
      expect(parseJson(JSON.stringify(json))).toEqual({ ok: true, json });
      expect(parseJson(JSON.stringify(json).slice(0, -1)).reason).toBe('cut_short');
    });
    fc.assert(property, { seed: 1 });
  });
});

describe.each([
  ['too_wide', list(1_500_000, '{}')],
  ['too_deep', nested(10_000)],
])('%s is the cause given for', (cause, value) => {
  const hints = `{"save_version":1,"seen":${value}}`;

  it('an export, a crash dump and a replay', async () => {
    expect(await faultOf(withField(EXPORT, value))).toEqual({ cause });
    expect(await faultOf(withField(DUMP, value))).toEqual({ cause });
    expect((await readReplay(new Blob([withField(REPLAY, value)]), [])).reason).toBe(cause);
  });

  it('a record that a file holds as text, though the others are sound', async () => {
    const files = { ...JSON.parse(DUMP), [FILES.hints]: hints };
    for (const json of [files, { ...JSON.parse(EXPORT), files }]) {
      const fault = { cause: 'bad_store', store: 'hints', fault: { cause } };
      expect(await faultOf(JSON.stringify(json))).toEqual(fault);
    }
  });

  it('a stored record', () => {
    expect(decode(HINTS_FORMAT, hints)).toMatchObject({ status: 'unreadable', fault: { cause } });
  });
});

it('a file that holds too many saves is refused', async () => {
  const copies = Array.from({ length: MOST_FILES }, (_, n) => [`settings.cfg.unreadable-${n}`, '']);
  const files = { ...JSON.parse(DUMP), ...Object.fromEntries(copies) };
  expect(await faultOf(JSON.stringify(files))).toEqual({ cause: 'too_many_files' });
});

describe('a schema', () => {
  it('stops at the first wrong item of a list', () => {
    const isRight = vi.fn((item) => item === 'right');
    const checked = checkShape(z.array(z.custom(isRight)), ['right', 'wrong', 'wrong']);
    expect(checked).toEqual({ ok: false, field: '1' });
    expect(isRight).toHaveBeenCalledTimes(2);
  });

  it('refuses the longest list of numbers out of range', () => {
    const pair = z.object({ tick: z.int(), sequence: z.int() });
    const commands = Array(JSON_LIMITS.items).fill({ tick: 1e300, sequence: 1e300 });
    expect(checkShape(z.object({ commands: z.array(pair) }), { commands }).ok).toBe(false);
  });
});

describe('a file’s encoding', () => {
  const [before, after] = EXPORT.split('용사 Zoë', 2) as [string, string];
  const named = (name: number[]) => new Blob([before, new Uint8Array(name), after]);

  it.each([
    ['cp949', named([0xbf, 0xeb, 0xbb, 0xe7])],
    ['cp1252', named([0x5a, 0x6f, 0xeb])],
    ['UTF-16', new Blob([Buffer.from(`\uFEFF${EXPORT}`, 'utf16le')])],
  ])('is the cause given for %s', async (_, file) => {
    expect(await readProgress(file)).toEqual({ ok: false, fault: { cause: 'not_utf8' } });
    expect(await readReplay(file, [])).toEqual({ ok: false, reason: 'not_utf8' });
  });

  it('is not blamed when the file is cut inside a character', async () => {
    const file = new Blob([before, Buffer.from('용').subarray(0, 2)]);
    expect(await readJsonFile(file)).toEqual({ ok: false, reason: 'cut_short' });
  });
});
