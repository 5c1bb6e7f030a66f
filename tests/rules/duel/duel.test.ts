import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASS_CARDS } from '../../../src/content/cards/classCards';
import { attack, block, give } from '../../../src/content/cards/operations';
import { CATALOGUE } from '../../../src/content/catalogue';
import {
  applyCommand,
  createDuel,
  hashOfDuel,
  legalPlays,
  summaryOf,
} from '../../../src/rules/duel/duel';
import { intentsOf, liveTextOf } from '../../../src/rules/duel/previews';
import type { Duel, DuelEvent } from '../../../src/rules/duel/state';
import { command, duelOf, duelSetup, endTurn, foe, foeHp, held, play } from '../../support/duel';

const copies = (count: number, id: string) => Array<string>(count).fill(id);
const actors = (events: readonly DuelEvent[]) =>
  events.flatMap((event) => (event.type === 'foeActed' ? event.sourceId : []));
const threats = (duel: Duel) =>
  intentsOf(duel).map(({ parts }) => parts.find(({ kind }) => kind === 'attack')?.amount);

describe('a turn', () => {
  it('gives 3 energy and 5 cards, and discards what was not played', () => {
    const duel = duelOf(copies(12, 'EnergyBolt'));
    play(duel, 'EnergyBolt');
    endTurn(duel);
    const { energy, hand, discard, draw } = duel.state.piles;
    expect([energy, hand.length, discard.length, draw.length]).toEqual([3, 5, 5, 2]);
  });

  it('keeps block through the enemies’ turn and no longer', () => {
    const duel = duelOf(['ChillingStep'], [foe(50, [attack(3)]), foe(50, [attack(3)])]);
    play(duel, 'ChillingStep');
    expect(actors(endTurn(duel))).toEqual([1, 2]);
    expect(duel.state.hero).toMatchObject({ hp: 70, block: 0 });
  });

  it('keeps the block that an enemy gives to one behind it', () => {
    const duel = duelOf([], [foe(50, [block(5, { to: 'allies' })], []), foe(50)]);
    endTurn(duel);
    expect(duel.state.foes.map((each) => each.block)).toEqual([5, 5]);
    endTurn(duel);
    expect(duel.state.foes.map((each) => each.block)).toEqual([0, 0]);
  });

  it('ages weak and vulnerable, except what an enemy has just applied', () => {
    const duel = duelOf(['Slow'], [foe(50, [give('vulnerable', 1)], [])]);
    play(duel, 'Slow');
    endTurn(duel);
    expect([duel.state.foes[0]!.statuses.weak, duel.state.hero.statuses.vulnerable]).toEqual([
      1, 1,
    ]);
    endTurn(duel);
    expect([duel.state.foes[0]!.statuses.weak, duel.state.hero.statuses.vulnerable]).toEqual([
      0, 0,
    ]);
  });

  it('takes a power out of the piles', () => {
    const duel = duelOf(['ElementAmp']);
    play(duel, 'ElementAmp');
    endTurn(duel);
    expect(duel.state.piles).toMatchObject({ hand: [], draw: [], discard: [], spent: [] });
    expect(duel.state.hero.statuses.strength).toBe(1);
  });

  it('makes the enemies stronger after the tenth', () => {
    const duel = duelOf([], [foe(50, [attack(1)])]);
    while (duel.state.turn < 10) endTurn(duel);
    expect(threats(duel)).toEqual([1]);
    endTurn(duel);
    expect(threats(duel)).toEqual([1 + duel.catalogue.duelTuning.furyStrength]);
  });
});

describe('an attack', () => {
  it('is rounded down once, after strength, weak and vulnerable', () => {
    const duel = duelOf(['MagicClaw']);
    Object.assign(duel.state.hero.statuses, { strength: 2, weak: 1 });
    duel.state.foes[0]!.statuses.vulnerable = 1;
    expect(liveTextOf(duel, held(duel, 'MagicClaw'))[0]!.values).toEqual({ amount: 5, hits: 2 });
    play(duel, 'MagicClaw');
    expect(foeHp(duel)).toEqual([90]);
  });

  it('at all enemies meets each one’s own block and vulnerable, with one central effect', () => {
    const duel = duelOf(['ThunderBolt'], [foe(20), foe(20), foe(20), foe(20)]);
    const [blocking, vulnerable, dead] = duel.state.foes;
    blocking!.block = 4;
    vulnerable!.statuses.vulnerable = 1;
    dead!.hp = 0;
    const types = play(duel, 'ThunderBolt').map(({ type }) => type);
    expect(foeHp(duel)).toEqual([18, 11, 0, 14]);
    expect(types).toEqual([
      'cardPlayed',
      'areaStruck',
      'damaged',
      'damaged',
      'damaged',
      'cardTempered',
    ]);
  });

  it('stops when thorns kill the attacker', () => {
    const duel = duelOf([], [foe(4, [attack(5, { hits: 3 }), give('weak', 1)]), foe(9)]);
    duel.state.hero.statuses.thorns = 2;
    endTurn(duel);
    expect(duel.state.hero).toMatchObject({ hp: 60, statuses: { weak: 0 } });
  });

  it('costs the blood that its card says, whatever else raises damage taken', () => {
    const duel = duelOf(['Rage'], [foe(9, [attack(10)])], { relics: ['cursed_hourglass'] });
    duel.state.hero.statuses.vulnerable = 1;
    play(duel, 'Rage');
    expect(duel.state.hero.hp).toBe(68);
    expect(threats(duel)).toEqual([18]);
  });
});

describe('poison', () => {
  it('ignores block, then fades by one', () => {
    const duel = duelOf(['PoisonBreath'], [foe(20, [block(9)])]);
    play(duel, 'PoisonBreath');
    endTurn(duel);
    endTurn(duel);
    expect(duel.state.foes[0]).toMatchObject({ hp: 13, statuses: { poison: 2 } });
  });

  it.each([
    ['first', 1, [2, 3]],
    ['last', 3, [1, 2]],
  ])('that kills the %s enemy stops it acting, and the others go on', (_, victim, others) => {
    const duel = duelOf(['PoisonBreath'], Array(3).fill(foe(4, [attack(5)])));
    play(duel, 'PoisonBreath', victim);
    expect(intentsOf(duel)[victim - 1]!.parts).toEqual([]);
    expect(actors(endTurn(duel))).toEqual(others);
    expect(duel.state).toMatchObject({ turn: 2, result: null, hero: { hp: 60 } });
  });

  it('wins the duel when it kills the only enemy left', () => {
    const duel = duelOf(['PoisonBreath'], [foe(4, [attack(99)])]);
    play(duel, 'PoisonBreath');
    endTurn(duel);
    expect(summaryOf(duel)).toMatchObject({ won: true, hp: 70, turns: 1 });
  });
});

describe('healing and drawing', () => {
  it.each([
    [50, 60],
    [65, 70],
    [70, 70],
  ])('heals from %i to %i', (hp, healed) => {
    const duel = duelOf(['Heal'], undefined, { hp });
    play(duel, 'Heal');
    expect(duel.state.hero.hp).toBe(healed);
  });

  it('draws into the place of the played card, and no further than five', () => {
    const duel = duelOf(copies(9, 'Haste'));
    play(duel, 'Haste');
    expect([duel.state.piles.hand.length, duel.state.piles.draw.length]).toEqual([5, 3]);
  });

  it('never draws a card played this turn, so no turn can loop', () => {
    const duel = duelOf(copies(2, 'Haste'));
    play(duel, 'Haste');
    play(duel, 'Haste');
    expect(duel.state.piles.hand).toEqual([]);
    endTurn(duel);
    expect(duel.state.piles.hand).toHaveLength(2);
  });
});

describe('an intent', () => {
  it('counts what earlier enemies are about to do, even past a fatal blow', () => {
    const helper = foe(9, [
      attack(99),
      give('strength', 2, { to: 'allies' }),
      give('vulnerable', 1),
    ]);
    expect(threats(duelOf([], [helper, foe(9, [attack(6)])]))).toEqual([99, 12]);
  });

  it('is kept when its enemy becomes desperate in mid-turn', () => {
    const duel = duelOf(['EnergyBolt'], [{ ...foe(12, [attack(1)]), desperate: [[attack(9)]] }]);
    play(duel, 'EnergyBolt');
    endTurn(duel);
    expect([duel.state.hero.hp, ...threats(duel)]).toEqual([69, 9]);
  });
});

describe('an illegal command', () => {
  it('is refused with its reason and changes nothing', () => {
    const duel = duelOf(['ArcaneBurst', 'ThunderBolt', 'EnergyBolt'], [foe(5), foe(50)]);
    const spent = held(duel, 'ArcaneBurst').id;
    play(duel, 'ArcaneBurst');
    const before = [hashOfDuel(duel), duel.log.length];
    const reasons = [
      { cardId: spent },
      { cardId: held(duel, 'ThunderBolt').id },
      { cardId: held(duel, 'EnergyBolt').id, targetId: 1 },
      { cardId: held(duel, 'EnergyBolt').id, targetId: 0 },
    ].map((attempt) => applyCommand(duel, { type: 'play', ...attempt }));
    expect(reasons).toEqual(
      ['notInHand', 'notEnoughEnergy', 'noSuchTarget', 'noSuchTarget'].map((reason) => ({
        ok: false,
        reason,
      })),
    );
    expect([hashOfDuel(duel), duel.log.length]).toEqual(before);
  });

  it('includes everything after conceding', () => {
    const duel = duelOf(['EnergyBolt']);
    expect(command(duel, { type: 'concede' })).toEqual([{ type: 'ended', result: 'lost' }]);
    expect(applyCommand(duel, { type: 'endTurn' })).toEqual({ ok: false, reason: 'duelOver' });
    expect(legalPlays(duel)).toEqual([]);
  });
});

const isPower = (form: string) => CATALOGUE.cards[form.replace('+', '')]!.kind === 'power';

it('holds its invariants with any deck and relics, in every encounter', () => {
  const setups = fc.record({
    seed: fc.string(),
    deck: fc.array(fc.constantFrom(...CLASS_CARDS.flatMap(({ id }) => [id, `${id}+`])), {
      maxLength: 14,
    }),
    relics: fc.subarray(Object.keys(CATALOGUE.relics)),
    encounterId: fc.constantFrom(...Object.keys(CATALOGUE.encounters)),
  });
  const property = fc.property(setups, fc.infiniteStream(fc.nat()), ({ deck, ...own }, choices) => {
    const duel = createDuel(CATALOGUE, duelSetup(deck, own));
    const { hero, foes, piles } = duel.state;
    while (!duel.state.result) {
      const plays = legalPlays(duel);
      // A turn cannot end while a card is to be chosen.
      const choice = plays[choices.next().value % (plays.length + (piles.choice ? 0 : 1))];
      const promised = intentsOf(duel)
        .flatMap(({ parts }) => parts)
        .filter(({ kind }) => kind === 'attack');
      for (const event of command(duel, choice ?? { type: 'endTurn' })) {
        // An enemy that a card goads strikes outside its intent.
        if (choice) break;
        if (event.type !== 'damaged' || event.kind !== 'attack' || event.targetId !== hero.id)
          continue;
        expect(promised.map(({ amount }) => amount)).toContain(event.amount + event.blocked);
      }
      const cards = [piles.hand, piles.draw, piles.spent, piles.discard, piles.exhausted].flat();
      expect(new Set(cards.map(({ id }) => id)).size).toBe(cards.length);
      // Only a Power or a stolen card leaves the piles, and some cards make others.
      expect(cards.length + piles.meddled.length).toBeGreaterThanOrEqual(
        deck.filter((id) => !isPower(id)).length,
      );
      expect(piles.hand.length <= 5 && piles.energy >= 0 && duel.state.turn < 100).toBe(true);
      expect(
        [hero, ...foes].every(({ hp, maxHp }) => Number.isInteger(hp) && hp >= 0 && hp <= maxHp),
      ).toBe(true);
    }
    const replayed = createDuel(CATALOGUE, duel.setup);
    for (const logged of duel.log) command(replayed, logged.command);
    expect(hashOfDuel(replayed)).toBe(hashOfDuel(duel));
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});
