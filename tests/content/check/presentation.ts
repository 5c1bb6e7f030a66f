import { cardArt } from '../../../src/art/cards/cardArt';
import { shotArt } from '../../../src/art/effects/shotArt';
import { enemyFigure } from '../../../src/art/enemies/enemyFigure';
import { eventArt } from '../../../src/art/events/eventArt';
import { heroPortrait } from '../../../src/art/heroes/heroFigure';
import { itemArt } from '../../../src/art/items/itemArt';
import { mutationArt } from '../../../src/art/mutations/mutationArt';
import { relicArt } from '../../../src/art/relics/relicArt';
import { skillArt, starUpgradeArt } from '../../../src/art/skills/skillArt';
import { soldierFigure } from '../../../src/art/soldiers/soldierFigure';
import { abilityArt } from '../../../src/art/towers/abilityArt';
import { towerArt } from '../../../src/art/towers/towerArt';
import type { Catalogue } from '../../../src/rules/catalogue';
import { FIELD_GLOSSARY } from '../../../src/rules/battle/operations/fieldOperations';
import type { Phrase } from '../../../src/rules/core/phrase';
import {
  describeOperations,
  describeTraits,
  printedReader,
} from '../../../src/rules/effects/describe';
import type { Translator } from '../../../src/text/translator';
import { valuesAt } from './references';

const READER = printedReader(FIELD_GLOSSARY);

function portrait(look: { race_id?: string; class_id?: string; job_id?: string }) {
  return heroPortrait({ race_id: 'human', class_id: 'warrior', job_id: null, ...look }, 'face');
}

/** Each kind of content by its text namespace: its ids, and what draws one. */
function kindsOf(
  catalogue: Catalogue,
): Record<string, [ids: string[], draw?: (id: string) => unknown]> {
  const { keys, values } = Object;
  const fights = catalogue.chapters.flatMap((each) => [
    ...each.encounters,
    each.midBoss,
    each.finalBoss,
  ]);
  const passives = values(catalogue.skillSets).map(({ passive }) => passive.id);
  const abilities = values(catalogue.towers).flatMap((tower) => tower.abilities);
  return {
    race: [keys(catalogue.races), (race_id) => portrait({ race_id })],
    heroClass: [keys(catalogue.classes), (class_id) => portrait({ class_id })],
    job: [
      keys(catalogue.jobs),
      (job_id) => portrait({ class_id: catalogue.jobs[job_id]!.classId, job_id }),
    ],
    item: [keys(catalogue.items), itemArt],
    card: [keys(catalogue.cards), cardArt],
    relic: [keys(catalogue.relics), relicArt],
    enemy: [keys(catalogue.enemies), enemyFigure],
    mutation: [keys(catalogue.mutations), mutationArt],
    tower: [keys(catalogue.towers), towerArt],
    towerAbility: [abilities.map(({ id }) => id), abilityArt],
    soldier: [keys(catalogue.soldiers), soldierFigure],
    skill: [[...keys(catalogue.skills), ...passives], skillArt],
    starUpgrade: [keys(catalogue.starUpgrades), starUpgradeArt],
    event: [keys(catalogue.events), eventArt],
    stage: [keys(catalogue.stages)],
    chapter: [catalogue.chapters.map(({ id }) => id)],
    fieldEncounter: [fights.map(({ id }) => id)],
    encounter: [keys(catalogue.encounters)],
  };
}

export function missingDrawings(catalogue: Catalogue): string[] {
  const kinds = { ...kindsOf(catalogue), shot: [valuesAt(catalogue, 'shot'), shotArt] as const };
  return Object.entries(kinds).flatMap(([kind, [ids, draw]]) =>
    ids.flatMap((id) => {
      try {
        draw?.(id);
        return [];
      } catch {
        return `${kind}.${id}`;
      }
    }),
  );
}

/** All the text that is generated from effects. */
function effectPhrases(catalogue: Catalogue): Phrase[] {
  const phrases: Phrase[] = [];
  JSON.stringify({ ...catalogue, events: null }, (key, value) => {
    if (key === 'effects' || key === 'onEnter') phrases.push(...describeOperations(value, READER));
    if (value?.triggers || value?.modifiers) phrases.push(...describeTraits(value, READER));
    return value;
  });
  return phrases;
}

export function missingWords(catalogue: Catalogue, text: Translator): string[] {
  const names = Object.entries(kindsOf(catalogue)).flatMap(([kind, [ids]]) =>
    ids.map((id) => `${kind}.${id}.name`),
  );
  const scenes = Object.values(catalogue.events).flatMap(({ id, choices }) =>
    choices.flatMap((choice) => [
      `event.${id}.choices.${choice.id}`,
      ...choice.outcomes.map((outcome) => `event.${id}.outcomes.${outcome.id}`),
    ]),
  );
  const weaknesses = Object.keys(catalogue.enemies).map((id) => `enemy.${id}.description`);
  const fates = Object.keys({ ...catalogue.classes, ...catalogue.jobs }).map(
    (id) => `epilogue.${id}`,
  );
  const keys = new Set([
    ...fates,
    ...names,
    ...scenes,
    ...weaknesses,
    ...valuesAt(effectPhrases(catalogue), 'key'),
  ]);
  return [...keys].filter((key) => !text.has(key));
}
