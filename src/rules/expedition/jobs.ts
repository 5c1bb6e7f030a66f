import { plainCard } from '../cards/card';
import { hashOf } from '../core/hash';
import { lookup } from '../core/table';
import { jobTrialOf, type DuelSetup } from '../duel/definitions';
import type { JobDef } from '../heroes/definitions';
import { jobsOf } from '../heroes/hero';
import { lookOf } from '../heroes/look';
import { applyRuleSetToDuel, inForce } from '../run/ruleSet';
import type { CommandRules } from './commandRule';
import type { ExpeditionRefusal } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { findHero, heroesOf, heroOf, sparesFor } from './party';
import { currentNode, pendingOf } from './position';
import type { Expedition, RunHero } from './state';
import { withProgress } from '../cards/forging';

function unreadiness(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  hero: RunHero,
): ExpeditionRefusal | null {
  if (hero.job_id !== null) return 'hasJob';
  if (hero.level < catalogue.expeditionTuning.jobTrialLevel) return 'levelTooLow';
  if (hero.is_dead) return 'heroDown';
  return expedition.run_state.failed_trials.includes(hero.hero_id) ? 'jobTrialMustWait' : null;
}

/**
 * The masters see one hero at a time, the most experienced first, and grant one job at a stop. So
 * this holds one hero at most.
 */
export function invitedHeroes(catalogue: ExpeditionCatalogue, expedition: Expedition): RunHero[] {
  if (expedition.run_state.job_won_here) return [];
  const ready = heroesOf(expedition).filter((hero) => !unreadiness(catalogue, expedition, hero));
  return ready.toSorted((a, b) => b.level - a.level).slice(0, 1);
}

function jobTrialRefusal(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  hero: RunHero,
): ExpeditionRefusal | null {
  const isInvited = invitedHeroes(catalogue, expedition).includes(hero);
  return isInvited ? null : (unreadiness(catalogue, expedition, hero) ?? 'jobTrialMustWait');
}

/** The hero whose job trial, or choice of job, is pending. */
export function heroOnJobTrial(expedition: Expedition): RunHero {
  return heroOf(expedition, pendingOf(expedition, 'trial', 'job').hero_id);
}

/** The pending job trial. Its seed comes from the node, so each attempt has a new one. */
export function jobTrialSetupOf(catalogue: ExpeditionCatalogue, expedition: Expedition): DuelSetup {
  const run = expedition.run_state;
  const hero = heroOnJobTrial(expedition);
  const { hero_id, hero_display_name, class_id, deck, traits } = hero;
  const { node_id } = currentNode(expedition);
  const seed = hashOf([run.seed, 'trial', run.chapter_index, node_id, hero_id]);
  const { startingHp } = lookup(catalogue.classes, class_id);
  return applyRuleSetToDuel(inForce(catalogue, 'expedition', run), catalogue.duelDifficultyTuning, {
    seed,
    hero: { ...lookOf(hero), name: hero_display_name, traits },
    hp: startingHp,
    maxHp: startingHp,
    deck: [...deck, ...sparesFor(catalogue, class_id, deck)],
    ownCards: deck.length,
    relics: run.relics,
    potions: run.potions,
    encounterId: jobTrialOf(catalogue, class_id).id,
  });
}

export function jobsOnOffer(catalogue: ExpeditionCatalogue, expedition: Expedition): JobDef[] {
  const { class_id } = heroOnJobTrial(expedition);
  return jobsOf(catalogue, class_id);
}

export const JOB_RULES: CommandRules<'startTrial' | 'finishJobTrial' | 'chooseJob'> = {
  startTrial: {
    during: ['route'],
    refusal(catalogue, expedition, { heroId }) {
      const hero = findHero(expedition, heroId);
      return hero ? jobTrialRefusal(catalogue, expedition, hero) : 'noSuchHero';
    },
    apply(_, draft, { heroId }) {
      draft.run_state.pending = { kind: 'trial', hero_id: heroId };
    },
  },
  finishJobTrial: {
    during: ['trial'],
    apply({ cards }, draft, { victory, potions, forging }, events) {
      if (potions) draft.run_state.potions = [...potions];
      const hero = heroOnJobTrial(draft);
      const { hero_id } = hero;
      hero.deck = withProgress(cards, hero.deck, forging);
      draft.run_state.job_won_here = victory;
      if (!victory) draft.run_state.failed_trials.push(hero_id);
      draft.run_state.pending = victory ? { kind: 'job', hero_id } : { kind: 'route' };
      events.push({ type: 'trial_finished', hero_id, victory });
    },
  },
  chooseJob: {
    during: ['job'],
    refusal: (catalogue, expedition, { jobId }) =>
      jobsOnOffer(catalogue, expedition).some((job) => job.id === jobId) ? null : 'noSuchChoice',
    apply(catalogue, draft, { jobId }, events) {
      const hero = heroOnJobTrial(draft);
      hero.job_id = jobId;
      hero.deck.push(plainCard(lookup(catalogue.jobs, jobId).signatureCard));
      draft.run_state.pending = { kind: 'route' };
      events.push({ type: 'job_chosen', hero_id: hero.hero_id, job_id: jobId });
    },
  },
};
