import { cardsOfferedTo, type CardDef, type DeckCard } from '../cards/card';
import { percentOf } from '../core/numbers';
import { pickSome, pickWeighted, rollChance, shuffled, streamOf } from '../core/random';
import { lookup } from '../core/table';
import type { DuelHero, DuelSetup, EncounterDef } from '../duel/definitions';
import type { JobDef } from '../heroes/definitions';
import { jobsOf } from '../heroes/hero';
import type { TrialsRun, TrialsCatalogue } from './definitions';

/** The encounter on each rung. None comes twice while its tier has another. */
export function encountersOf(catalogue: TrialsCatalogue, seed: string): EncounterDef[] {
  const { ladder } = catalogue.trialsTuning;
  return ladder.map(({ tier }, rung) => {
    const ofTier = Object.values(catalogue.encounters).filter((each) => each.tier === tier);
    const order = shuffled(streamOf(seed, 'encounters', tier), ofTier);
    const earlier = ladder.slice(0, rung).filter((each) => each.tier === tier).length;
    const encounter = order[earlier % order.length];
    if (!encounter) throw new Error(`No encounter is of the "${tier}" tier`);
    return encounter;
  });
}

/** The encounter that is next, or that ended the run. */
export function currentEncounter(catalogue: TrialsCatalogue, run: TrialsRun): EncounterDef {
  const encounters = encountersOf(catalogue, run.seed);
  const encounter = encounters[run.duels_won] ?? encounters.at(-1);
  if (!encounter) throw new Error('The ladder has no rungs');
  return encounter;
}

export function heroOf(
  catalogue: TrialsCatalogue,
  { class_id, job_id }: Pick<TrialsRun, 'class_id' | 'job_id'>,
): DuelHero {
  return { name: null, race_id: lookup(catalogue.trialsTuning.races, class_id), class_id, job_id };
}

export function duelSetupOf(catalogue: TrialsCatalogue, run: TrialsRun): DuelSetup {
  return {
    seed: `${run.seed}/${run.duels_won}`,
    hero: heroOf(catalogue, run),
    hp: run.hp,
    maxHp: run.max_hp,
    deck: run.deck,
    relics: run.relics,
    encounterId: currentEncounter(catalogue, run).id,
  };
}

export function cardOffers(catalogue: TrialsCatalogue, run: TrialsRun): DeckCard[] {
  const tuning = catalogue.trialsTuning;
  const random = streamOf(run.seed, 'cards', run.duels_won);
  const upgradeChance = run.duels_won >= tuning.upgradesFrom ? tuning.upgradeChance : 0;
  const weightOf = ({ rarity, owner }: CardDef): number =>
    tuning.rarityWeights[rarity] * (owner === run.job_id ? tuning.jobCardWeight : 1);
  const offers: DeckCard[] = [];
  let pool = cardsOfferedTo(catalogue, run);
  while (offers.length < tuning.offerCount && pool.length > 0) {
    const card = pickWeighted(random, pool, weightOf);
    offers.push({ card_id: card.id, upgraded: rollChance(random, upgradeChance) });
    pool = pool.filter((other) => other !== card);
  }
  return offers;
}

export function relicOffers(catalogue: TrialsCatalogue, run: TrialsRun): string[] {
  const unowned = Object.values(catalogue.relics)
    .filter(({ id, worksInDuels }) => worksInDuels && !run.relics.includes(id))
    .map(({ id }) => id);
  const random = streamOf(run.seed, 'relics', run.duels_won);
  return pickSome(random, unowned, catalogue.trialsTuning.offerCount);
}

export function jobOffers(catalogue: TrialsCatalogue, run: TrialsRun): JobDef[] {
  return jobsOf(catalogue, run.class_id);
}

/** The HP that resting would really restore. */
export function restHealing(catalogue: TrialsCatalogue, run: TrialsRun): number {
  return Math.min(run.max_hp - run.hp, percentOf(run.max_hp, catalogue.trialsTuning.restHeal));
}
