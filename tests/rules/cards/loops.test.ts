import fc from 'fast-check';
import { expect, it } from 'vitest';
import { draw, energy } from '../../../src/content/cards/operations';
import { copyThis, fetchCard } from '../../../src/content/cards/pileOperations';
import { CATALOGUE } from '../../../src/content/catalogue';
import { applyCommand as applyInField } from '../../../src/rules/battle/simulation';
import { MOST_ADDED_IN_A_TURN } from '../../../src/rules/cards/making';
import type { Piles } from '../../../src/rules/cards/piles';
import { applyCommand, legalPlays } from '../../../src/rules/duel/duel';
import type { Duel } from '../../../src/rules/duel/state';
import { isTactic } from '../../../src/rules/effects/conditions';
import type { Operation } from '../../../src/rules/effects/vocabulary';
import { battleOf, deckOf, dummy, engage, heroEntry, tile, wave } from '../../support/battle';
import { duelOf, foe } from '../../support/duel';

// With energy to burn, a turn still ends: no card is played twice unless it was made or brought back.

const CARDS = Object.values(CATALOGUE.cards);
const MOVES_CARDS = /"op":"(make|moveCards|draw)"/;
const RELICS = Object.values(CATALOGUE.relics).filter((relic) =>
  MOVES_CARDS.test(JSON.stringify(relic)),
);
const ENDLESS = 1_000_000;
/** The energy before each play. */
const PLENTY = 4;
/** More commands than a bounded turn can hold. */
const PATIENCE = 400;

/** Every card of the catalogue is tried twice over, beside others that move cards. */
function forEveryCard(pool: typeof CARDS, playsWith: (deck: string[], relics: string[]) => number) {
  const engines = pool
    .filter((card) => MOVES_CARDS.test(JSON.stringify(card)))
    .map(({ id }) => `${id}+`);
  const company = fc.tuple(
    fc.array(fc.constantFrom(...engines), { minLength: 3, maxLength: 5 }),
    fc.subarray(RELICS.map(({ id }) => id)),
  );
  fc.sample(company, { seed: 8, numRuns: pool.length }).forEach(([others, relics], index) => {
    const deck = [pool[index]!.id, `${pool[index]!.id}+`, ...others];
    expect(playsWith(deck, relics), deck.join()).toBeLessThanOrEqual(
      deck.length + MOST_ADDED_IN_A_TURN,
    );
  });
}

function playsUntilStuck(piles: Piles, tryOne: () => boolean): number {
  piles.energy = PLENTY;
  for (let step = 0; step < PATIENCE; step += 1) {
    if (!tryOne()) return piles.playedThisTurn;
    piles.energy = PLENTY;
  }
  return Infinity;
}

function playsInDuel(duel: Duel): number {
  return playsUntilStuck(duel.state.piles, () => {
    const [next] = legalPlays(duel);
    return next !== undefined && applyCommand(duel, next).ok;
  });
}

it('no deck plays for ever in a duel', () => {
  const pool = CARDS.filter(({ kind }) => !isTactic(kind));
  forEveryCard(pool, (deck, relics) =>
    playsInDuel(duelOf(deck, [foe(ENDLESS)], { relics, hp: ENDLESS, maxHp: ENDLESS })),
  );
});

it('no deck plays for ever in the field', () => {
  forEveryCard(CARDS, (deck, relics) => {
    const isOwned = (id: string) => !isTactic(CATALOGUE.cards[id.replace('+', '')]!.kind);
    const heroes = Object.keys(CATALOGUE.classes).map((id, place) =>
      heroEntry(`human:${id}`, tile(23, 12 + place), place === 0 ? deck.filter(isOwned) : []),
    );
    const cards = { tactics: deckOf(deck.filter((id) => !isOwned(id))), relicPool: [] };
    const battle = battleOf(
      { heroes, relics, cards, waves: [wave([{ enemyId: 'dummy' }])] },
      { enemies: [dummy({ hp: ENDLESS })] },
    );
    engage(battle, tile(24, 12));
    const { piles } = battle.state;
    return playsUntilStuck(piles, () => {
      const type = piles.choice ? 'chooseCard' : 'playCard';
      const offered = piles.choice?.cards ?? piles.hand;
      return offered.some(({ id }) => applyInField(battle, { type, pileCardId: id }).ok);
    });
  });
});

it.each<[string, Operation[]]>([
  ['copies itself', [copyThis('hand')]],
  ['fetches its twin', [energy(1), fetchCard('discard')]],
  ['copies itself and draws', [copyThis('draw'), draw(1)]],
])('even a free card that %s runs out', (_, effects) => {
  const duel = duelOf(['MagicGuard', 'MagicGuard']);
  const MagicGuard = { ...CATALOGUE.cards.MagicGuard!, cost: 0, effects };
  const catalogue = { ...duel.catalogue, cards: { ...CATALOGUE.cards, MagicGuard } };
  expect(playsInDuel({ ...duel, catalogue })).toBe(2 + MOST_ADDED_IN_A_TURN);
});
