import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { jobTrialSetupOf, invitedHeroes, jobsOnOffer } from '../../../src/rules/expedition/jobs';
import { heroesOf } from '../../../src/rules/expedition/party';
import { after, edited, knockDown, reach, wander } from '../../support/expedition';

const map = edited(reach('route'), (run) => {
  heroesOf(run).forEach((hero, index) => (hero.level = [9, 10, 10][index]));
  knockDown(run, 1);
});
const start = { type: 'startTrial', heroId: 'hero_3' } as const;
const trial = after(map, start);

it('invites a standing hero of level 10', () => {
  expect(invitedHeroes(CATALOGUE, map).map((hero) => hero.hero_id)).toEqual(['hero_3']);
  expect(refusalOf(CATALOGUE, map, { ...start, heroId: 'hero_1' })).toBe('levelTooLow');
  expect(refusalOf(CATALOGUE, map, { ...start, heroId: 'hero_2' })).toBe('heroDown');
});

it('fights the trial with that hero’s own deck, filled out with basic cards, and its class’s starting HP', () => {
  expect(jobTrialSetupOf(CATALOGUE, trial)).toMatchObject({
    hp: 70,
    maxHp: 70,
    deck: [...heroesOf(map)[2].deck, { card_id: 'EnergyBolt' }, { card_id: 'MagicGuard' }],
  });
});

it('costs a loser only the wait for the next node, and then has a new seed', () => {
  const lost = after(trial, { type: 'finishJobTrial', victory: false });
  expect(lost.run_state.party_state).toEqual(trial.run_state.party_state);
  expect(refusalOf(CATALOGUE, lost, start)).toBe('jobTrialMustWait');

  const { next } = [...wander('on', lost)].find(({ command }) => command.type === 'proceed');
  const first = edited(next, (run) => (heroesOf(run)[2].level = 30));
  expect(jobTrialSetupOf(CATALOGUE, after(first, start)).seed).not.toBe(
    jobTrialSetupOf(CATALOGUE, trial).seed,
  );
});

it('lets a winner take one of its class’s jobs, for good, with the signature card', () => {
  const won = after(trial, { type: 'finishJobTrial', victory: true });
  expect(jobsOnOffer(CATALOGUE, won).map((job) => job.id)).toEqual([
    'firepoison',
    'icelightning',
    'cleric',
  ]);
  expect(refusalOf(CATALOGUE, won, { type: 'chooseJob', jobId: 'fighter' })).toBe('noSuchChoice');

  const promoted = after(won, { type: 'chooseJob', jobId: 'cleric' });
  expect(heroesOf(promoted)[2]).toMatchObject({
    job_id: 'cleric',
    deck: [...heroesOf(map)[2].deck, { card_id: 'Heal', upgraded: false }],
  });
  expect(refusalOf(CATALOGUE, promoted, start)).toBe('hasJob');
});

it('invites one hero at a time, and grants one job at a stop', () => {
  const ready = edited(map, (run) => (heroesOf(run)[0].level = 10));
  const invitedIn = (run: typeof map) => invitedHeroes(CATALOGUE, run).map((hero) => hero.hero_id);
  const begun = after(ready, { ...start, heroId: 'hero_1' });
  const lost = after(begun, { type: 'finishJobTrial', victory: false });
  const won = after(begun, { type: 'finishJobTrial', victory: true });
  const promoted = after(won, { type: 'chooseJob', jobId: jobsOnOffer(CATALOGUE, won)[0].id });
  expect([ready, lost, promoted].map(invitedIn)).toEqual([['hero_1'], ['hero_3'], []]);
});
