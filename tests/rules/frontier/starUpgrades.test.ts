import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { TICKS_PER_SECOND } from '../../../src/rules/battle/clock';
import { applyCommand, createBattle } from '../../../src/rules/battle/simulation';
import type { Rank } from '../../../src/rules/frontier/definitions';
import { stageSetupOf } from '../../../src/rules/frontier/stageBattle';
import { order, run, wave } from '../../support/battle';
import { attemptAt, progressWith } from '../../support/frontier';

const WAVES = [
  wave([{ enemyId: 'goblin', count: 4, interval: 0.3 }]),
  wave(
    [
      { enemyId: 'goblin', count: 14, interval: 0.3 },
      { enemyId: 'orc', count: 6, interval: 0.5 },
      { enemyId: 'bat', count: 4, interval: 1 },
    ],
    { index: 1 },
  ),
];

/** What a player would see of a short battle with one rank: every unit and the gold, each second. */
function battleWith(rank: Rank) {
  const catalogue = {
    ...CATALOGUE,
    starUpgrades: { only: { id: 'only', serves: 'tower' as const, ranks: [rank] } },
  };
  const setup = stageSetupOf(
    catalogue,
    progressWith({ upgrades: { only: 1 } }),
    attemptAt('meadow_road'),
  );
  const heroes = setup.heroes.map((entry) => ({ ...entry, tile: { column: 10, row: 11 } }));
  const battle = createBattle(catalogue, { ...setup, heroes, waves: WAVES, gold: 900 });
  const { state } = battle;
  order(battle, { type: 'build', slot: 0, towerId: 'archer_1' });
  order(battle, { type: 'callWave' });
  const seen = [];
  for (let second = 0; second < 60 && !state.result; second += 1) {
    if (second === 3) {
      order(battle, { type: 'callWave' });
      order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
      order(battle, { type: 'build', slot: 7, towerId: 'mage_1' });
      order(battle, { type: 'sell', slot: 7 });
    }
    if (second >= 8) {
      for (const skillId of ['reinforcements', 'rain_of_fire'])
        applyCommand(battle, { type: 'cast', skillId });
    }
    run(battle, TICKS_PER_SECOND);
    const units = [...state.enemies, ...state.soldiers, ...state.heroes];
    seen.push(`${state.gold} ${units.map(({ x, y, hp, block }) => [x, y, hp, block].join())}`);
  }
  return seen;
}

const RANKS = Object.values(CATALOGUE.starUpgrades).flatMap(({ id, ranks }) =>
  ranks.map((rank, place) => ({ id, number: place + 1, rank })),
);
const BEHAVIOURS = RANKS.filter(
  ({ rank: { perks, spell } }) => spell ?? perks.rules ?? perks.triggers?.length,
);
const PLAIN = battleWith({ stars: 0, perks: {} });

it('adds a behaviour with most ranks', () => {
  expect(BEHAVIOURS.length).toBeGreaterThan(RANKS.length * 0.75);
});

// What each rank's figures do is proved in tests/play/shownTowers.test.ts.
it.each(BEHAVIOURS)('rank $number of $id changes a battle even without its figures', ({ rank }) => {
  expect(battleWith({ ...rank, perks: { ...rank.perks, modifiers: {} } })).not.toEqual(PLAIN);
});
