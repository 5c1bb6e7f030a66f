import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { prepareShared, sharedRunOf, type SharedExpedition } from '../../src/replay/sharedRun';
import { oathsFor } from '../../src/rules/run/oaths';
import { LONGEST_LINK, readLink, writeLink } from '../../src/save/sharedLink';

const hero = { name: '<b>용사</b>', race: 'elf', class: 'assassin' };
const ROAD: SharedExpedition = {
  kind: 'expedition',
  seed: 'a&b #🌰',
  difficulty: 'hard',
  oaths: ['temperance', 'vigil'],
  party: [hero, hero, hero],
};
const LINK = writeLink(ROAD);
const read = (text: string) => readLink(CATALOGUE, text, '2027-03-10');
const withOwn = (own: object) => writeLink({ ...ROAD, ...own });

it.each([
  ROAD,
  { kind: 'trials', seed: 'oak', difficulty: 'normal', oaths: ['haste'], class: 'archer' },
  { kind: 'trials', seed: 'oak', difficulty: 'normal', oaths: [], class: 'archer', race: 'dwarf' },
  { kind: 'daily', date: '2027-03-10' },
] as const)('a link gives back a run of the kind $kind, and needs no escaping', (run) => {
  expect(read(writeLink(run))).toEqual({ ok: true, run });
  expect(encodeURIComponent(writeLink(run))).toBe(writeLink(run));
});

it('the run that a link starts gives the same link', () => {
  expect(sharedRunOf(CATALOGUE, prepareShared(CATALOGUE, ROAD).expedition)).toEqual(ROAD);
});

it('the longest link that the game makes is read, with a full stop after it too', () => {
  const longest = '\u0001'.repeat(40);
  const oaths = oathsFor(CATALOGUE, 'expedition').map(({ id }) => id);
  const link = withOwn({ seed: longest, oaths, party: Array(3).fill({ ...hero, name: longest }) });
  expect(read(`${link}.`).ok).toBe(true);
});

it('a link that is cut anywhere is said to be cut short', () => {
  const causes = [...LINK].map((_, length) => read(LINK.slice(0, length)).cause);
  expect(new Set(causes)).toEqual(new Set(['cut_short']));
});

it.each([
  ['too_long', LINK.padEnd(LONGEST_LINK + 1, 'a'), undefined],
  ['not_a_link', '<script>', undefined],
  ['damaged', LINK.slice(0, 20) + LINK.slice(24), undefined],
  ['newer_version', `2${LINK.slice(1)}`, undefined],
  ['wrong_field', withOwn({ seed: 'x'.repeat(41) }), 'seed'],
  ['wrong_field', withOwn({ difficulty: 'brutal' }), 'difficulty'],
  ['wrong_field', withOwn({ oaths: ['vigil', 'vigil'] }), 'oaths'],
  ['wrong_field', withOwn({ party: [hero] }), 'party'],
  ['wrong_field', withOwn({ party: [{ ...hero, name: ' ' }] }), expect.stringContaining('name')],
  ['wrong_field', writeLink({ kind: 'daily', date: '2027-02-29' }), 'date'],
  ['unknown_oath', withOwn({ oaths: ['haste'] }), 'haste'],
  ['unknown_race', withOwn({ party: [{ ...hero, race: '__proto__' }] }), '__proto__'],
  ['unknown_class', withOwn({ party: [{ ...hero, class: 'bard' }] }), 'bard'],
  ['future_day', writeLink({ kind: 'daily', date: '2027-03-11' }), '2027-03-11'],
])('a link is refused as %s', (cause, link, what) => {
  expect(read(link)).toEqual({ ok: false, cause, what });
});
