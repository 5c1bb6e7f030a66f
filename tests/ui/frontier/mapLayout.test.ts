import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { STAGES } from '../../../src/content/frontier/stageMap';
import { RULES_HASH, rulesHashOf } from '../../../src/content/rulesHash';
import { mapLayoutOf, stagePointOf } from '../../../src/ui/frontier/mapLayout';

test.each([
  { width: 667, height: 375, isCompact: true, bar: 60 },
  { width: 978, height: 400, isCompact: true, bar: 60 },
  { width: 819, height: 614, isCompact: true, bar: 60 },
  { width: 1720, height: 720, isCompact: false, bar: 80 },
  { width: 1280, height: 960, isCompact: false, bar: 80 },
])('stages stand a finger apart and above the bar at $width by $height', (frame) => {
  const layout = mapLayoutOf(frame);
  const places = STAGES.map(({ id }) => {
    const [x, y] = stagePointOf(layout, id);
    return { x: (x * frame.width) / 1280, y: (y * frame.height) / layout.height };
  });
  for (const [index, { x, y }] of places.entries()) {
    expect(y).toBeGreaterThan(60);
    expect(y).toBeLessThan(frame.height - frame.bar - 36);
    for (const other of places.slice(index + 1)) {
      expect(Math.max(Math.abs(x - other.x), Math.abs(y - other.y))).toBeGreaterThan(44);
    }
  }
});

test('moving a stage on the map leaves the rules hash as it is', () => {
  const moved = STAGES.map((stage) => [stage.id, { ...stage, art: { across: 1, down: 2 } }]);
  expect(rulesHashOf({ ...CATALOGUE, stages: Object.fromEntries(moved) })).toBe(RULES_HASH);
});
