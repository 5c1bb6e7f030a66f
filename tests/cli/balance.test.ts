import { expect, it } from 'vitest';
import { between, noneOf, rate } from '../../src/cli/balance/findings';
import { withFigures } from '../../src/cli/balance/page';
import { pooled, secondLooks } from '../../src/cli/balance/secondLook';
import { parseSizes } from '../../src/cli/balance/sizes';

it('judges a rate by its figure, and gives no verdict on a handful of runs', () => {
  const judged = (hits: number, runs: number) => rate('', [hits, runs], between(45, 70));
  expect(judged(21, 32)).toMatchObject({ measured: '21 of 32, 66% (48–80%)', isMet: true });
  expect([judged(30, 32).isMet, judged(2, 3).isMet, judged(0, 0).isMet]).toEqual([
    false,
    null,
    null,
  ]);
});

it('names what misses a goal', () => {
  expect(noneOf('', ['page', 'ranger'], 12)).toMatchObject({
    measured: '2 of 12 miss it: page, ranger',
    isMet: false,
  });
});

it('replaces the figures of the page, and nothing else', () => {
  const pageWith = (figures: string) =>
    `Above\n<!-- figures -->\n\n${figures}\n\n<!-- end of figures -->\nBelow`;
  expect(withFigures(pageWith('old'), 'new $&')).toBe(pageWith('new $&'));
  expect(() => withFigures('Above', 'new')).toThrow('no place marked');
});

it('reads the sizes of batches, and names one that it cannot', () => {
  expect(parseSizes('main=200, trio=0')).toEqual({ main: 200, trio: 0 });
  expect(() => parseSizes('main=200,mian=3')).toThrow('"mian=3" is not a batch');
  expect(() => parseSizes('main=-1')).toThrow('"main=-1"');
});

it('plays a strong-looking trio further, and judges it on all its runs', () => {
  const runs = (wins: number, count: number) =>
    Array.from({ length: count }, (_, index) => ({ won: index < wins }));
  const first = new Map([
    ['skilled', runs(10, 20)],
    ['without traits', runs(9, 10)],
    ['trio elf archer mage', runs(9, 10)],
    ['trio elf warrior mage', runs(6, 10)],
  ]);
  const batches = [...first].map(([name, { length }]) => ({ name, runs: length }));
  expect(secondLooks(batches, first)).toEqual([{ name: 'trio elf archer mage', runs: 30 }]);

  const all = pooled(first, new Map([['trio elf archer mage', runs(15, 30)]]));
  expect([...all.values()].map(({ length }) => length)).toEqual([20, 10, 40, 10]);
});
