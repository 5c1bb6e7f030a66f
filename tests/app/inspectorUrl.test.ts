import { expect, it } from 'vitest';
import { inspectorUrl } from '../../src/app/inspectorUrl';

it('accepts an inspector on this machine', () => {
  expect(inspectorUrl('http://localhost:3000/inspect')).toBe('http://localhost:3000/inspect');
});

it.each(['', '1', 'https://example.com/', 'http://localhost.example.com', 'javascript:void 0'])(
  'uses Stately’s page in place of "%s"',
  (asked) => expect(inspectorUrl(asked)).toBe('https://stately.ai/inspect'),
);
