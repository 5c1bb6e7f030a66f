import { valuesAt } from '../content/valuesAt';
import { describePower } from '../rules/battle/bosses/describePower';
import { FIELD_WORDING } from '../rules/battle/operations/fieldOperations';
import type { Catalogue } from '../rules/catalogue';
import type { Phrase } from '../rules/core/phrase';
import { describeOperations, describePerks, printedReader } from '../rules/effects/describe';
import { STATUSES } from '../rules/effects/statuses';
import type { Operation, Perks } from '../rules/effects/vocabulary';
import type { Translator } from '../text/translator';
import { idsByKind } from './contentIds';

const READER = printedReader(FIELD_WORDING);
const DESCRIBED_KINDS = [
  'enemy',
  'bossPower',
  'pack',
  'stage',
  'skill',
  'event',
  'module',
  'dare',
  'hallFeat',
  'potion',
  'relic',
] as const;

function isOperation(value: object): value is Operation {
  return 'op' in value;
}

function isPerks(value: object): value is Perks {
  return 'triggers' in value || 'modifiers' in value || 'rules' in value;
}

/** All the text that is generated from the effects in some part of the catalogue. */
function effectPhrases(part: unknown): Phrase[] {
  if (typeof part !== 'object' || part === null) return [];
  const phrases = Object.values(part).flatMap(effectPhrases);
  if (isOperation(part)) return [...phrases, ...describeOperations([part], READER)];
  return isPerks(part) ? [...phrases, ...describePerks(part, READER)] : phrases;
}

function keysNeededBy(catalogue: Catalogue): Set<string> {
  const ids = idsByKind(catalogue);
  const names = Object.entries(ids).flatMap(([kind, ofKind]) =>
    ofKind.map((id) => `${kind}.${id}.name`),
  );
  const descriptions = DESCRIBED_KINDS.flatMap((kind) =>
    ids[kind].map((id) => `${kind}.${id}.description`),
  );
  const scenes = Object.values(catalogue.events).flatMap(({ id, choices }) =>
    choices.flatMap((choice) => [
      `event.${id}.choices.${choice.id}`,
      ...choice.outcomes.map((outcome) => `event.${id}.outcomes.${outcome.id}`),
    ]),
  );
  const recollections = Object.values(catalogue.events).flatMap(({ id, sequelTo = '' }) =>
    (catalogue.events[sequelTo]?.choices ?? []).map((choice) => `event.${id}.recalls.${choice.id}`),
  );
  const waysides = Object.values(catalogue.waysides).flatMap(({ id, choices }) => [
    `wayside.${id}.description`,
    ...choices.map((choice) => `wayside.${id}.choices.${choice.id}`),
    ...choices.flatMap(({ outcomes }) => outcomes.map((end) => `wayside.${id}.outcomes.${end.id}`)),
  ]);
  const epilogues = [...ids.heroClass, ...ids.job].map((id) => `epilogue.${id}`);
  const statuses = STATUSES.flatMap((status) => [
    `op.status.${status}`,
    `keyword.${status}.name`,
    `keyword.${status}.description`,
  ]);
  const bosses = Object.values(catalogue.enemies).filter(({ powers }) => powers.length > 0);
  const lines = bosses.flatMap(({ id }) => [
    `bossScene.greeting.${id}`,
    `bossScene.farewell.${id}`,
  ]);
  const powers = bosses.flatMap((boss) =>
    boss.powers.flatMap((each) => describePower(each, READER)),
  );
  const effects = valuesAt([effectPhrases(catalogue), powers], 'key');
  return new Set([
    ...lines,
    ...names,
    ...descriptions,
    ...scenes,
    ...recollections,
    ...waysides,
    ...epilogues,
    ...statuses,
    ...effects,
  ]);
}

export function missingWords(catalogue: Catalogue, text: Translator): string[] {
  const missing = [...keysNeededBy(catalogue)].filter((key) => !text.has(key));
  return missing.map((key) => `${key} has no words in ${text.language}`);
}
