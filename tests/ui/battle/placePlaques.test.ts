import { expect, it } from 'vitest';
import { placePlaques } from '../../../src/ui/battle/overlays/placePlaques';

it('wave previews pushed into one corner stand side by side', () => {
  const wanted = [-90, 20, 400].map((top) => ({ left: -50, top, width: 100, height: 60 }));
  const placed = placePlaques(wanted, { width: 660, height: 70 });
  expect(placed.map(({ left, top }) => [left, top])).toEqual([
    [0, 0],
    [104, 10],
    [208, 10],
  ]);
});
