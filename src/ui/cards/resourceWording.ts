import { FIELD_WORDING } from '../../rules/battle/operations/fieldOperations';
import type { Catalogue } from '../../rules/catalogue';
import type { Phrase } from '../../rules/core/phrase';
import { printedReader } from '../../rules/effects/describe';
import type { Resource } from '../../rules/effects/statuses';
import { describeJobAttack } from '../../rules/heroes/calling';
import type { JobAttack } from '../../rules/heroes/definitions';
import { paragraphOf } from '../../text/sentences';
import type { Translator } from '../../text/translator';
import { explainKeyword, perksTextOf } from './wording';

/** What a resource is for, and how its class comes by it. */
export function resourceNoteOf(catalogue: Catalogue, text: Translator, status: Resource): string {
  const owner = Object.values(catalogue.classes).find((each) => each.resource?.status === status);
  const building = paragraphOf(text, perksTextOf(owner?.resource?.perks ?? {}));
  return `${explainKeyword(text, status)} ${building}`.trim();
}

export function jobAttackTextOf(attack: JobAttack): Phrase[] {
  return describeJobAttack(attack, printedReader(FIELD_WORDING));
}
