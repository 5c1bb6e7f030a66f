// What a hero has from its class and its job.
import { phrase, type Phrase } from '../core/phrase';
import { TILE_PIXELS } from '../core/geometry';
import { lookup } from '../core/table';
import type { Power } from '../effects/combatant';
import { describePerks } from '../effects/describe';
import type { Reader } from '../effects/operationRule';
import type { Hero, HeroCatalogue, JobAttack } from './definitions';

/** The perks by which a class's resource comes and goes. */
export function classHoldingsOf(
  { classes }: Pick<HeroCatalogue, 'classes'>,
  classId: string,
): Power[] {
  const { resource } = lookup(classes, classId);
  return resource ? [{ origin: { kind: 'heroClass', id: classId }, perks: resource.perks }] : [];
}

export function jobAttackOf({ jobs }: HeroCatalogue, { job_id }: Hero): JobAttack | undefined {
  return job_id === null ? undefined : lookup(jobs, job_id).attack;
}

/** A job's triggers are left out, since they do not hear the hits of cards. */
export function callingHoldingsOf(catalogue: HeroCatalogue, hero: Hero): Power[] {
  const holdings = classHoldingsOf(catalogue, hero.class_id);
  const modifiers = jobAttackOf(catalogue, hero)?.perks.modifiers;
  if (hero.job_id === null || !modifiers) return holdings;
  return [...holdings, { origin: { kind: 'job', id: hero.job_id }, perks: { modifiers } }];
}

export function describeJobAttack({ pierce, perks }: JobAttack, reader: Reader): Phrase[] {
  const pierces = pierce ? [phrase('resource.pierce', { tiles: pierce / TILE_PIXELS })] : [];
  return [...pierces, ...describePerks(perks, reader)];
}
