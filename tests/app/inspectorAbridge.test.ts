import fc from 'fast-check';
import { expect, it } from 'vitest';
import { abridge } from '../../src/app/inspectorAbridge';

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

it('cuts only the largest fields, and says how long they were', () => {
  const event = {
    type: 'watch',
    replay: { seed: '씨'.repeat(200), entries: Array(900).fill(1), hash: 'ab' },
  };
  expect(abridge(event, 300)).toEqual({
    type: 'watch',
    replay: { seed: '(200 characters)', entries: '(900 items)', hash: 'ab' },
  });
});

it('keeps within its room, and leaves whole what fits', () => {
  const records = fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }));
  fc.assert(
    fc.property(records, fc.integer({ min: 40, max: 800 }), (record, room) => {
      const abridged = abridge(record, room);
      expect(bytesOf(abridged)).toBeLessThanOrEqual(room);
      if (bytesOf(record) <= room) expect(JSON.stringify(abridged)).toBe(JSON.stringify(record));
    }),
    { seed: 7, numRuns: 100 },
  );
});
