import { JOBS } from '../../../content/heroes/jobs';
import type { HeroLook } from '../../heroes/heroFigure';

/** The heroes in a card's picture. */
export interface Cast {
  owner: HeroLook;
  partner: HeroLook;
}

const USUAL_RACES: Readonly<Record<string, string>> = {
  warrior: 'dwarf',
  archer: 'elf',
  assassin: 'demon',
};

/** Who stands in for a class or a job where no hero holds the card. */
export function stockHero(id: string): HeroLook {
  const job = JOBS.find((each) => each.id === id);
  const class_id = job?.classId ?? id;
  return { race_id: USUAL_RACES[class_id] ?? 'human', class_id, job_id: job ? id : null };
}
