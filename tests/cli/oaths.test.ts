import { expect, it } from 'vitest';
import { sim } from '../support/sim';

it.each([
  ['expedition --oaths vigil,sloth', 'There is no oath "sloth"'],
  ['expedition --oaths vigil,vigil', '"vigil" is given twice'],
  ['trial --class archer --oaths turmoil', 'does not bind Trials'],
  ['trial --class archer --rank 99', 'A rank is a whole number from 0 to'],
  ['expedition --rank 1.5', 'A rank is a whole number'],
  ['expedition --rank 3 --oaths vigil', 'cannot be used with'],
  ['expedition --daily 2027-02-29', 'a date that exists'],
  ['expedition --daily 2027-03-10 --seed oak', 'cannot be used with'],
])('%s is refused', async (line, cause) => {
  expect(await sim(line)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it('content lists the oaths with their weights', async () => {
  const { oaths } = JSON.parse((await sim('content --json')).stdout);
  expect(oaths).toContainEqual({
    id: 'temperance',
    name: { en: 'Temperance', ko: '금주' },
    weight: 1,
    modes: ['expedition', 'trials'],
  });
});
