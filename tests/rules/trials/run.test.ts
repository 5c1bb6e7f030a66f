import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { TrialsRun } from '../../../src/rules/trials/definitions';
import {
  cardOffers,
  duelSetupOf,
  encountersOf,
  relicOffers,
} from '../../../src/rules/trials/ladder';
import {
  applyCommand,
  isOver,
  legalChoices,
  type TrialsCommand,
} from '../../../src/rules/trials/run';
import { trialsRun } from '../../support/duel';

const VICTORY = { type: 'finishDuel', summary: { won: true, hp: 33, turns: 4 } } as const;
const SEEDS = Array.from({ length: 40 }, (_, index) => `seed ${index}`);

function after(run: TrialsRun, command: TrialsCommand) {
  const outcome = applyCommand(CATALOGUE, run, command);
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state;
}

describe('the ladder', () => {
  it('is ten duels, with a job after the fourth, two relics and two rests', () => {
    const steps = [];
    let run = trialsRun();
    while (!isOver(run)) {
      steps.push(run.pending);
      run = after(run, legalChoices(CATALOGUE, run)[0] ?? VICTORY);
    }
    expect(
      steps
        .join(' ')
        .split('duel')
        .slice(1)
        .map((spoils) => spoils.trim()),
    ).toEqual([
      'card',
      'card',
      'card',
      'job card',
      'relic card rest',
      'card',
      'card',
      'relic card',
      'card rest',
      '',
    ]);
    expect(run).toMatchObject({ pending: 'won', duels_won: 10, turns_taken: 40 });
  });

  it('never repeats an encounter, and ends with the boss', () => {
    for (const seed of SEEDS) {
      const encounters = encountersOf(CATALOGUE, seed);
      expect(new Set(encounters).size).toBe(10);
      expect(encounters[9]!.tier).toBe('boss');
    }
  });

  it('carries HP into the next duel', () => {
    const run = after(after(trialsRun(), VICTORY), { type: 'skipCard' });
    expect(duelSetupOf(CATALOGUE, run)).toMatchObject({ hp: 33, maxHp: 70 });
  });

  it('ends at a defeat', () => {
    const run = after(trialsRun(), { ...VICTORY, summary: { won: false, hp: 0, turns: 2 } });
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
