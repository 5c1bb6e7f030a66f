import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { refusalOf as refusalInBattle, createBattle } from '../../src/rules/battle/simulation';
import { applyCommand as applyToDuel, createDuel } from '../../src/rules/duel/duel';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { createDailyExpedition } from '../../src/rules/expedition/dailyRoad';
import { dareAt } from '../../src/rules/expedition/dareOffers';
import { refusalOf } from '../../src/rules/expedition/expedition';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { offersOf } from '../../src/rules/expedition/offers';
import { heroesOf } from '../../src/rules/expedition/party';
import { currentNode } from '../../src/rules/expedition/position';
import type { Expedition } from '../../src/rules/expedition/state';
import { scoreOf } from '../../src/rules/hall/score';
import {
  describeSworn,
  highestRankOf,
  oathsFor,
  rankOf,
  suggestedOaths,
  type SwornMode,
} from '../../src/rules/run/oaths';
import { cardOffers, duelSetupOf } from '../../src/rules/trials/ladder';
import { applyCommand as applyToClimb, legalChoices, startRun } from '../../src/rules/trials/run';
import { LANGUAGES } from '../../src/text/language';
import { loadTranslator } from '../../src/text/translator';
import { battleOf, only, order, run } from '../support/battle';
import { againstBoss } from '../support/bosses';
import { duelOf, endTurn, foe, play, trialsRun } from '../support/duel';
import { after, battleEnd, edited, eventsOf, knockDown, reach } from '../support/expedition';

type Oaths = string[];
/** Something to observe, as it is without the oath and under it. */
type Proof = [observe: (oaths: Oaths) => unknown, without: unknown, under: unknown];

const BATTLE = reach('battle', (each) => Boolean(dareAt(CATALOGUE, each, currentNode(each))));
const VILLAGE = edited(reach('village'), (copy) => {
  copy.run_state.gold = 5000;
  knockDown(copy, 1);
});

const sworn = (expedition: Expedition, oaths: Oaths) =>
  edited(expedition, (copy) => void (copy.run_state.oaths = oaths));

function battleUnder(oaths: Oaths) {
  const stocked = edited(sworn(BATTLE, oaths), ({ run_state }) => {
    Object.assign(run_state, { gold: 5000, potions: Object.keys(CATALOGUE.potions).slice(0, 1) });
  });
  return createBattle(CATALOGUE, battleSetupOf(CATALOGUE, stocked));
}

function victoryUnder(oaths: Oaths, changes = {}, start = BATTLE) {
  return after(sworn(start, oaths), battleEnd(start, changes));
}

const cardsOffered = (oaths: Oaths) =>
  offersOf(CATALOGUE, victoryUnder(oaths)).find(({ kind }) => kind === 'card')!.options.length;
const termsOfBattle = (oaths: Oaths) => battleSetupOf(CATALOGUE, sworn(BATTLE, oaths)).terms;
const termsOfClimb = (oaths: Oaths) => duelSetupOf(CATALOGUE, trialsRun({ oaths })).terms;
const restUnder = (oaths: Oaths) =>
  legalChoices(CATALOGUE, trialsRun({ oaths, pending: 'rest', duels_won: 2, hp: 5 })).map(
    ({ type }) => type,
  );

const DRAWER = Object.values(CATALOGUE.cards).find(
  ({ owner, effects, keywords }) =>
    owner &&
    !keywords &&
    effects.some(({ op }) => op === 'draw') &&
    effects.every(({ op }) => op === 'draw' || op === 'block'),
)!.id;

function hasDrawn(terms) {
  const duel = duelOf(Array(12).fill(DRAWER), undefined, { terms });
  play(duel, DRAWER);
  return duel.state.piles.hand.length > 4;
}

const PROOFS: Record<SwornMode, Record<string, Proof>> = {
  expedition: {
    constancy: [
      (oaths) => refusalInBattle(battleUnder(oaths), { type: 'reroll' }),
      undefined,
      'rerollsBarred',
    ],
    temperance: [
      (oaths) =>
        refusalInBattle(battleUnder(oaths), { type: 'usePotion', pocket: 0 }) === 'potionsBarred',
      false,
      true,
    ],
    patience: [(oaths) => hasDrawn(termsOfBattle(oaths)), true, false],
    poverty: [(oaths) => victoryUnder(oaths, { gold: 200 }).run_state.gold, 200, 80],
    bravado: [
      (oaths) =>
        [{ core_health: 900 }, { core_health: 20 }, { core_health: 900, dare_won: true }].map(
          (end) => victoryUnder(oaths, end).run_state.core_state.current_health,
        ),
      [900, 20, 900],
      [900 - 0.15 * BATTLE.run_state.core_state.max_health, 1, 900],
    ],
    rust: [
      (oaths) => [
        refusalOf(CATALOGUE, sworn(VILLAGE, oaths), {
          type: 'upgradeCard',
          place: { heroId: 'hero_1', index: 0 },
        }),
        refusalOf(CATALOGUE, sworn(VILLAGE, oaths), {
          type: 'upgradeItem',
          place: { heroId: 'hero_1', slot: 'WEAPON' },
        }),
      ],
      [null, null],
      ['forsworn', 'forsworn'],
    ],
    vigil: [
      (oaths) => {
        const hurt = edited(BATTLE, (copy) => void (heroesOf(copy)[0]!.current_health = 10));
        return heroesOf(victoryUnder(oaths, {}, hurt))[0]!.current_health > 10;
      },
      true,
      false,
    ],
    chivalry: [
      (oaths) => {
        const { extraPowers } = battleSetupOf(CATALOGUE, sworn(BATTLE, oaths));
        const battle = battleOf(againstBoss('alpha_wolf', { extraPowers }));
        order(battle, { type: 'callWave' });
        return only(run(battle, 1800), 'powerUsed').some(({ powerId }) => powerId === 'last_word');
      },
      false,
      true,
    ],
    humility: [cardsOffered, cardsOffered([]), cardsOffered([]) - 2],
    mourning: [
      (oaths) => [
        refusalOf(CATALOGUE, sworn(VILLAGE, oaths), { type: 'reviveHero', heroId: 'hero_2' }),
        offersOf(
          CATALOGUE,
          victoryUnder(
            oaths,
            {},
            edited(BATTLE, (copy) => knockDown(copy, 1)),
          ),
        ).some(({ kind }) => kind === 'revival'),
      ],
      [null, true],
      ['forsworn', false],
    ],
    inheritance: [
      (oaths) =>
        after(
          createExpedition(CATALOGUE, 'oak'),
          { type: 'setOaths', oaths },
          { type: 'march' },
        ).run_state.party_state.tactics.filter(({ card_id }) => card_id === 'Dread').length,
      0,
      2,
    ],
    austerity: [
      (oaths) => {
        const battle = battleUnder(oaths);
        const towerId = Object.values(CATALOGUE.towers).find(({ level }) => level === 1)!.id;
        for (const slot of [0, 1]) order(battle, { type: 'build', slot, towerId });
        return refusalInBattle(battle, { type: 'build', slot: 2, towerId });
      },
      undefined,
      'towerLimit',
    ],
    turmoil: [
      (oaths) => battleUnder(oaths).setup.waves.map(({ mutations }) => new Set(mutations).size),
      battleUnder([]).setup.waves.map(({ mutations }) => mutations.length),
      battleUnder([]).setup.waves.map(({ mutations }) => mutations.length + 1),
    ],
    brevity: [
      (oaths) => {
        const battle = battleUnder(oaths);
        order(battle, { type: 'callWave' });
        return battle.state.piles.hand.length;
      },
      5,
      4,
    ],
  },
  trials: {
    temperance: [
      (oaths) => {
        const climb = trialsRun({ oaths, potions: Object.keys(CATALOGUE.potions).slice(0, 1) });
        return applyToDuel(createDuel(CATALOGUE, duelSetupOf(CATALOGUE, climb)), {
          type: 'usePotion',
          pocket: 0,
        }).ok;
      },
      true,
      false,
    ],
    patience: [(oaths) => hasDrawn(termsOfClimb(oaths)), true, false],
    poverty: [
      (oaths) => {
        const summary = { won: true, hp: 9, turns: 1, potions: [] };
        const goldAfter = (gold: number) =>
          applyToClimb(CATALOGUE, trialsRun({ oaths, gold }), { type: 'finishDuel', summary }).state
            .gold;
        return goldAfter(100) - goldAfter(0);
      },
      100,
      40,
    ],
    rust: [
      (oaths) => [
        restUnder(oaths).includes('upgradeCard'),
        [5, 6, 7].some((duels_won) =>
          cardOffers(CATALOGUE, trialsRun({ oaths, duels_won })).some(({ upgraded }) => upgraded),
        ),
      ],
      [true, true],
      [false, false],
    ],
    vigil: [
      (oaths) => restUnder(oaths).filter((type) => /heal|skipRest/.test(type)),
      ['heal'],
      ['skipRest'],
    ],
    provocation: [
      (oaths) => {
        const patient = { ...foe(100), desperate: [[]] };
        return duelOf(['EnergyBolt'], [patient], { terms: termsOfClimb(oaths) }).state.foes[0]!
          .isDesperate;
      },
      false,
      true,
    ],
    humility: [(oaths) => cardOffers(CATALOGUE, trialsRun({ oaths })).length, 3, 1],
    haste: [
      (oaths) => {
        const duel = duelOf(['EnergyBolt'], undefined, { terms: termsOfClimb(oaths) });
        return [2, 3, 4, 5].map(() => {
          endTurn(duel);
          return duel.state.foes[0]!.statuses.strength ?? 0;
        });
      },
      [0, 0, 0, 0],
      [0, 0, 1, 2],
    ],
    inheritance: [
      (oaths) =>
        startRun(CATALOGUE, 'oak', 'warrior', { difficulty: 'normal', oaths }).deck.filter(
          ({ card_id }) => card_id === 'Dread',
        ).length,
      0,
      1,
    ],
    brevity: [
      (oaths) =>
        createDuel(CATALOGUE, duelSetupOf(CATALOGUE, trialsRun({ oaths }))).state.piles.hand.length,
      5,
      4,
    ],
  },
};

describe.each(['expedition', 'trials'] as const)('the oaths of %s', (mode) => {
  it.each(oathsFor(CATALOGUE, mode).map(({ id }) => id))('%s changes its rule', (id) => {
    const [observe, without, under] = PROOFS[mode][id]!;
    expect([observe([]), observe([id])]).toEqual([without, under]);
  });

  it('are suggested in sets that weigh exactly each rank, to 20 and beyond', () => {
    const ranks = Array.from({ length: highestRankOf(CATALOGUE, mode) + 1 }, (_, rank) => rank);
    const weighed = ranks.map((rank) =>
      rankOf(CATALOGUE, { oaths: suggestedOaths(CATALOGUE, mode, rank) }),
    );
    expect(weighed).toEqual(ranks);
    expect(ranks).toContain(20);
  });
});

describe('swearing', () => {
  const prep = createExpedition(CATALOGUE, 'oak');

  it.each([[['nonsense']], [['haste']], [['vigil', 'vigil']]])('refuses %j', (oaths) => {
    expect(refusalOf(CATALOGUE, prep, { type: 'setOaths', oaths })).toBe('noSuchChoice');
  });

  it('ends with the first march', () => {
    expect(
      refusalOf(
        CATALOGUE,
        reach('prep', (each) => each.run_state.chapter_index === 1),
        { type: 'setOaths', oaths: [] },
      ),
    ).toBe('partyIsSet');
  });

  it('multiplies the score, and is told when the run ends', () => {
    const oaths = ['temperance', 'mourning'];
    const defeat = battleEnd(BATTLE, { victory: false, reason: 'gave_up' });
    const scoreUnder = (taken: Oaths) =>
      scoreOf(CATALOGUE, {
        mode: 'trials',
        run: trialsRun({ oaths: taken, duels_won: 4, pending: 'lost' }),
      }).total;
    expect(scoreUnder(['brevity'])).toBe(1.5 * scoreUnder([]));
    expect(eventsOf(sworn(BATTLE, oaths), defeat).at(-1)).toMatchObject({ rule_set: { oaths } });
  });

  it.each(LANGUAGES)('has words in %s for every term of an oath or a boon', async (language) => {
    const text = await loadTranslator(language);
    const all = [
      ...Object.values(CATALOGUE.oaths).flatMap(({ terms }) => Object.values(terms)),
      ...Object.values(CATALOGUE.boons).map(({ terms }) => terms),
    ];
    const said = all.flatMap((terms) => describeSworn(CATALOGUE, terms)).map(text.phrase);
    expect(said.filter((words) => /\{\{|\w\.\w/.test(words))).toEqual([]);
  });
});

describe('a day’s road', () => {
  const on = (date: string) => createDailyExpedition(CATALOGUE, { date, is_practice: false });

  it('has two oaths, a boon and three classes, which follow from the date alone', () => {
    const month = Array.from({ length: 20 }, (_, day) => on(`2027-03-${10 + day}`));
    expect(month[0]).toEqual(on('2027-03-10'));
    for (const day of month) {
      expect(day.run_state.oaths).toHaveLength(2);
      expect(new Set(heroesOf(day).map(({ class_id }) => class_id)).size).toBe(3);
    }
    expect(new Set(month.map(({ run_state }) => run_state.boon)).size).toBeGreaterThan(4);
  });

  it('takes its boon into battle', () => {
    const blessed = edited(BATTLE, ({ run_state }) => void (run_state.boon = 'echo'));
    expect(createBattle(CATALOGUE, battleSetupOf(CATALOGUE, blessed)).rule('firstCardTwice')).toBe(
      1,
    );
  });

  it.each([
    { type: 'setSeed', seed: 'other' },
    { type: 'setDifficulty', difficulty: 'easy' },
    { type: 'setOaths', oaths: [] },
    { type: 'setHero', heroId: 'hero_1', raceId: 'elf', classId: 'archer' },
  ] as const)('refuses $type', (command) => {
    expect(refusalOf(CATALOGUE, on('2027-03-10'), command)).toBe('dayDecides');
  });
});
