import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeDamage, NO_ARMOUR } from '../../../src/rules/effects/damage';

const SEEDED = { seed: 1, numRuns: 500 };
const anyType = fc.constantFrom('physical', 'artillery', 'magic', 'true');
const anyArmour = fc.record({ armour: fc.nat(99), magicArmour: fc.nat(99) });

test.each([
  ['physical', 60],
  ['artillery', 80],
  ['magic', 75],
  ['true', 100],
] as const)('100 %s damage against 40 armour and 25 magic armour does %i', (type, taken) => {
  expect(computeDamage(100, type, { armour: 40, magicArmour: 25 })).toBe(taken);
});

test('damage is rounded down once, at the end', () => {
  // Rounding at each step would go 5, 3, 4.
  expect(computeDamage(5, 'physical', NO_ARMOUR, [75, 150])).toBe(5);
});

test('nothing comes of no damage, or through total armour', () => {
  expect(computeDamage(0, 'true', NO_ARMOUR)).toBe(0);
  expect(computeDamage(50, 'physical', { armour: 100, magicArmour: 0 })).toBe(0);
});

test('a hit does a whole number, at least 1, and no more than its base', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5000 }), anyType, anyArmour, (base, type, armour) => {
      const damage = computeDamage(base, type, armour);
      expect(Number.isInteger(damage) && damage >= 1 && damage <= base).toBe(true);
    }),
    SEEDED,
  );
});

test('it equals exact arithmetic, whatever the order of the percentages', () => {
  const anyPercents = fc.array(fc.integer({ min: 1, max: 400 }), { maxLength: 3 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5000 }),
      anyArmour,
      anyPercents,
      (base, armour, percents) => {
        const product = percents.reduce(
          (all, each) => all * BigInt(each),
          BigInt(base * (100 - armour.armour)),
        );
        const exact = Math.max(1, Number(product / 100n ** BigInt(percents.length + 1)));
        expect(computeDamage(base, 'physical', armour, percents)).toBe(exact);
        expect(computeDamage(base, 'physical', armour, percents.toReversed())).toBe(exact);
      },
    ),
    SEEDED,
  );
});
