import '@testing-library/jest-dom/vitest';
import './browserParts';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

// These draw on a canvas, which jsdom lacks. Files share their imports, so every mock belongs here.
vi.mock('../../src/art/atlas', () => ({ bakeAtlas: async () => new Map() }));
vi.mock('../../src/stage/BattleStage', () => ({ BattleStage: () => null }));
vi.mock('../../src/ui/battle/ahead/BakeAhead', () => ({ BakeAhead: () => null }));
vi.mock('../../src/stage/portrait', () => ({ mirrorHero: () => () => {} }));
