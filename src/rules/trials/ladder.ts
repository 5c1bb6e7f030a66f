import { cardsOfferedTo, type CardDef, type DeckCard } from '../cards/card';
import { percentOf } from '../core/numbers';
import { pickSome, pickWeighted, rollChance, streamOf, type Random } from '../core/random';
import { lookup } from '../core/table';
import type { DuelHero, DuelSetup } from '../duel/definitions';
import type { JobDef } from '../heroes/definitions';
import { jobsOf } from '../heroes/hero';
import { relicsFor, type Kit } from '../relics/relicPool';
import { termsInForce } from '../run/oaths';
import { applyRuleSetToDuel, inForce } from '../run/ruleSet';
import type { TrialsRun, TrialsCatalogue } from './definitions';
import { currentWay } from './ways';
import { noRenown } from '../heroes/renown';

export function heroOf(
  catalogue: TrialsCatalogue,
  {
    race_id: chosen,
    class_id,
    job_id,
    renown,
    duels_won = 0,
  }: Pick<TrialsRun, 'class_id' | 'job_id'> &
    Partial<Pick<TrialsRun, 'race_id' | 'renown' | 'duels_won'>>,
): DuelHero {
  const race_id = chosen ?? lookup(catalogue.trialsTuning.races, class_id);
  const { traits, scars } = renown ?? noRenown();
  return { name: null, race_id, class_id, job_id, duels_won, traits, scars };
}

export function duelSetupOf(catalogue: TrialsCatalogue, run: TrialsRun): DuelSetup {
  const { hp, damage } = catalogue.trialsTuning.growth;
  const hero = heroOf(catalogue, run);
  const { id, inTrials } = lookup(catalogue.races, hero.race_id);
  return applyRuleSetToDuel(inForce(catalogue, 'trials', run), catalogue.duelDifficultyTuning, {
    seed: `${run.seed}/${run.duels_won}`,
    hero,
    gifts: [{ origin: { kind: 'race', id }, perks: inTrials }],
    hp: run.hp,
    maxHp: run.max_hp,
    deck: run.deck,
    relics: run.relics,
    potions: run.potions,
    foeScale: { hp: 100 + hp * run.duels_won, damage: 100 + damage * run.duels_won },
    encounterId: currentWay(catalogue, run).encounter.id,
  });
}

function upgradeChanceOf(catalogue: TrialsCatalogue, run: TrialsRun): number {
  const tuning = catalogue.trialsTuning;
  if (termsInForce(catalogue, 'trials', run).upgradesBarred) return 0;
  return run.duels_won >= tuning.upgradesFrom ? tuning.upgradeChance : 0;
}

/** Different cards of the hero's class and job, by their rarity. */
export function drawCards(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  random: Random,
  count: number,
  upgradeChance = upgradeChanceOf(catalogue, run),
): DeckCard[] {
  const tuning = catalogue.trialsTuning;
  const weightOf = ({ rarity, owner }: CardDef): number =>
    tuning.rarityWeights[rarity] * (owner === run.job_id ? tuning.jobCardWeight : 1);
  const offers: DeckCard[] = [];
  let pool = cardsOfferedTo(catalogue, run);
  while (offers.length < count && pool.length > 0) {
    const card = pickWeighted(random, pool, weightOf);
    offers.push({ card_id: card.id, upgraded: rollChance(random, upgradeChance) });
    pool = pool.filter((other) => other !== card);
  }
  return offers;
}

export function cardOffers(catalogue: TrialsCatalogue, run: TrialsRun): DeckCard[] {
  const random = streamOf(run.seed, 'cards', run.duels_won);
  const { fewerCardOptions = 0 } = termsInForce(catalogue, 'trials', run);
  return drawCards(catalogue, run, random, catalogue.trialsTuning.offerCount - fewerCardOptions);
}

/** Different relics that the hero lacks and could use. A boss's are for the Expedition. */
export function drawRelics(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  random: Random,
  count: number,
): string[] {
  const kit: Kit = {
    hostName: 'duel',
    classIds: [run.class_id],
    cards: run.deck,
    relics: run.relics,
  };
  const unowned = relicsFor(catalogue, kit)
    .filter(({ ofBoss }) => !ofBoss)
    .map(({ id }) => id);
  return pickSome(random, unowned, count);
}

export function relicOffers(catalogue: TrialsCatalogue, run: TrialsRun): string[] {
  const random = streamOf(run.seed, 'relics', run.duels_won);
  return drawRelics(catalogue, run, random, catalogue.trialsTuning.offerCount);
}

export function jobOffers(catalogue: TrialsCatalogue, run: TrialsRun): JobDef[] {
  return jobsOf(catalogue, run.class_id);
}

/** The HP that resting would really restore. */
export function restHealing(catalogue: TrialsCatalogue, run: TrialsRun): number {
  if (termsInForce(catalogue, 'trials', run).restsBarred) return 0;
  return Math.min(run.max_hp - run.hp, percentOf(run.max_hp, catalogue.trialsTuning.restHeal));
}
