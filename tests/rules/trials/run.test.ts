import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { TrialsRun } from '../../../src/rules/trials/definitions';
import { cardOffers, duelSetupOf, relicOffers } from '../../../src/rules/trials/ladder';
import {
  applyCommand,
  isOver,
  legalChoices,
  type TrialsCommand,
} from '../../../src/rules/trials/run';
import { trialsRun } from '../../support/duel';
import { ladderOf, waysAfter } from '../../../src/rules/trials/ways';
import { stockFor } from '../../../src/rules/trials/pedlar';
import { costOf, waysideOf } from '../../../src/rules/trials/wayside';

const VICTORY = {
  type: 'finishDuel',
  summary: { won: true, hp: 33, turns: 4, potions: [] },
} as const;
const SEEDS = Array.from({ length: 40 }, (_, index) => `seed ${index}`);

function after(run: TrialsRun, command: TrialsCommand) {
  const outcome = applyCommand(CATALOGUE, run, command);
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state;
}

describe('the ladder', () => {
  it('is ten duels by any route, with the job after the fourth', () => {
    for (const seed of SEEDS.slice(0, 3)) {
      const jobs = [];
      let run = trialsRun({ seed });
      while (!isOver(run)) {
        if (run.pending === 'job') jobs.push(run.duels_won);
        run = after(run, legalChoices(CATALOGUE, run)[0] ?? VICTORY);
      }
      expect([run.pending, run.duels_won, run.route.length, jobs]).toEqual(['won', 10, 10, [4]]);
    }
  });

  it('offers two or three ways on, repeats no encounter, and ends with one of three bosses', () => {
    const ladders = SEEDS.map((seed) => ladderOf(CATALOGUE, seed));
    for (const ladder of ladders) {
      const ways = ladder.flat();
      expect(new Set(ways.map(({ encounter }) => encounter)).size).toBe(ways.length);
      const onward = ladder
        .slice(0, 8)
        .flatMap((rung) => rung.map((way) => waysAfter(ladder, way)));
      expect(new Set(onward.map(({ length }) => length))).toEqual(new Set([2, 3]));
    }
    expect(new Set(ladders.map((ladder) => ladder[9]![0]!.encounter)).size).toBe(3);
  });

  it('fights and pays the way that was chosen, which cannot be chosen again', () => {
    const way = ladderOf(CATALOGUE, 'acorn')[0]![1]!;
    const run = after(trialsRun({ gold: 0 }), { type: 'chooseWay', lane: 1 });
    expect(duelSetupOf(CATALOGUE, run).encounterId).toBe(way.encounter.id);
    expect(legalChoices(CATALOGUE, run)).toEqual([]);
    expect(after(run, VICTORY).gold).toBe(way.gold);
  });

  it('applies the run’s rule set to its duels', () => {
    const { foeScale } = duelSetupOf(CATALOGUE, trialsRun({ difficulty: 'hard' }));
    expect(foeScale).toEqual(CATALOGUE.duelDifficultyTuning.hard);
  });

  it('has a pedlar who sells each ware once, for gold in hand', () => {
    const wares = stockFor(CATALOGUE, trialsRun());
    const buy = { type: 'buy', slot: 0 } as const;
    const shopping = trialsRun({ pending: 'pedlar', duels_won: 3, wares, gold: wares[0]!.price });
    const run = after(shopping, buy);
    expect([run.pending, run.gold, run.deck.length]).toEqual(['pedlar', 0, 11]);
    expect(legalChoices(CATALOGUE, run)).toEqual([{ type: 'moveOn' }]);
    expect(applyCommand(CATALOGUE, { ...run, gold: 999 }, buy).ok).toBe(false);
  });

  it('has events that a hero with nothing can answer and survive', () => {
    for (let duels_won = 0; duels_won < 10; duels_won += 1) {
      const run = trialsRun({ pending: 'wayside', duels_won, hp: 1, gold: 0 });
      const free = waysideOf(CATALOGUE, run).choices.filter((choice) => costOf(choice) === 0);
      const ends = legalChoices(CATALOGUE, run).map((choice) => after(run, choice));
      expect(free).not.toEqual([]);
      expect(ends.map(({ hp, upshot }) => hp > 0 && upshot !== null)).toEqual(free.map(() => true));
    }
  });

  it('carries HP into the next duel', () => {
    const run = after(after(trialsRun(), VICTORY), { type: 'skipCard' });
    expect(duelSetupOf(CATALOGUE, run)).toMatchObject({ hp: 33, maxHp: 70 });
  });

  it('ends at a defeat', () => {
    const run = after(trialsRun(), {
      ...VICTORY,
      summary: { won: false, hp: 0, turns: 2, potions: [] },
    });
    expect(run.pending).toBe('lost');
    expect(legalChoices(CATALOGUE, run)).toEqual([]);
  });
});

describe('offers', () => {
  const ownersOffered = (job_id: string | null) =>
    new Set(
      SEEDS.flatMap((seed) =>
        cardOffers(CATALOGUE, trialsRun({ seed, job_id })).map(
          ({ card_id }) => CATALOGUE.cards[card_id]!.owner,
        ),
      ),
    );

  it('are of the hero’s class and, once it has one, its job', () => {
    expect(ownersOffered(null)).toEqual(new Set(['magician']));
    expect(ownersOffered('cleric')).toEqual(new Set(['magician', 'cleric']));
  });

  it('are three different cards, none of them a basic', () => {
    for (const seed of SEEDS) {
      const ids = cardOffers(CATALOGUE, trialsRun({ seed })).map(({ card_id }) => card_id);
      expect(new Set([...ids, 'EnergyBolt', 'MagicGuard']).size).toBe(5);
    }
  });

  it('are relics that work in duels and are not yet owned', () => {
    const offered = SEEDS.flatMap((seed) =>
      relicOffers(CATALOGUE, trialsRun({ seed, relics: ['war_drum'] })),
    );
    expect(offered).not.toContain('war_drum');
    expect(offered.every((id) => CATALOGUE.relics[id]!.worksInDuels)).toBe(true);
  });
});

describe('a choice', () => {
  const resting = trialsRun({ pending: 'rest', duels_won: 5, hp: 10 });

  it('of job adds its signature card', () => {
    const run = after(trialsRun({ pending: 'job', duels_won: 4 }), {
      type: 'chooseJob',
      jobId: 'cleric',
    });
    expect([run.job_id, run.deck.at(-1)]).toEqual(['cleric', { card_id: 'Heal', upgraded: false }]);
  });

  it('at a rest heals 30%, upgrades a card or removes one', () => {
    expect(after(resting, { type: 'heal' }).hp).toBe(31);
    expect(after({ ...resting, hp: 60 }, { type: 'heal' }).hp).toBe(70);
    expect(
      after(resting, { type: 'upgradeCard', index: 9 }).deck.filter((card) => card.upgraded),
    ).toEqual([{ card_id: 'MagicClaw', upgraded: true }]);
    expect(after(resting, { type: 'removeCard', index: 9 }).deck).toEqual(resting.deck.slice(0, 9));
  });

  it.each<[Partial<TrialsRun>, TrialsCommand, string]>([
    [{ pending: 'duel' }, { type: 'heal' }, 'notNow'],
    [{ pending: 'card' }, VICTORY, 'notNow'],
    [{ pending: 'card' }, { type: 'takeCard', cardId: 'Snipe' }, 'notOffered'],
    [{ pending: 'job' }, { type: 'chooseJob', jobId: 'fighter' }, 'notOffered'],
    [{ pending: 'relic' }, { type: 'takeRelic', relicId: 'constructor' }, 'notOffered'],
    [{ pending: 'rest' }, { type: 'removeCard', index: -1 }, 'noSuchCard'],
    [
      { pending: 'rest', deck: [{ card_id: 'Heal', upgraded: true }] },
      { type: 'upgradeCard', index: 0 },
      'fullyUpgraded',
    ],
  ])('is refused in %j for %j', (own, command, reason) => {
    expect(applyCommand(CATALOGUE, trialsRun(own), command)).toEqual({ ok: false, reason });
  });
});
