import { pixelOf, toScreen } from '../../src/play/battle/camera';
import { BattleSession } from '../../src/play/battle/session';
import type { BattleSetup } from '../../src/rules/battle/setup';
import type { Point } from '../../src/rules/core/geometry';
import { EXPEDITION_JOURNAL } from '../../src/save/battleJournal';
import { openSlot } from '../../src/save/slot';
import { deckOf, heroEntry, setupOf, tile, wave } from './battle';
import { CONTENT } from './modes';
import { memoryStorage } from './storage';

/** Two short waves that its party wins unaided, with a pick between them. */
export const SKIRMISH = setupOf({
  waves: [wave([{ count: 4 }]), wave([{ count: 3, lane: 1 }], { index: 1 })],
  heroes: [
    heroEntry('human:warrior', tile(17, 11), [], 8),
    heroEntry('elf:archer', tile(23, 11), [], 8),
  ],
  gold: 1000,
  cards: { tactics: deckOf(['Barrage', 'FirstAid', 'Blockade', 'TarPit']), relicPool: [] },
});

export function openSession(setup: BattleSetup = SKIRMISH, storage = memoryStorage()) {
  return new BattleSession({
    ...CONTENT,
    setup,
    journal: openSlot(storage, EXPEDITION_JOURNAL),
    resume: true,
  });
}

/** Where a point of the rules is on the session's screen, moved `up` world pixels. */
export function onScreen({ controls }: BattleSession, point: Point, up = 0) {
  const { x, y } = pixelOf(point);
  return toScreen(controls.get().camera, { x, y: y - up });
}
