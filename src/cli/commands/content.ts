import { Command } from 'commander';
import type { Catalogue } from '../../rules/catalogue';
import { FIELD_WORDING } from '../../rules/battle/operations/fieldOperations';
import { DUEL_WORDING } from '../../rules/effects/sharedOperations';
import { shapeKindOf } from '../../rules/cards/card';
import { describeCard } from '../../rules/cards/cardText';
import { find, type Table } from '../../rules/core/table';
import { printedReader } from '../../rules/effects/describe';
import { LANGUAGES, type Language } from '../../text/language';
import { paragraphOf } from '../../text/sentences';
import { loadTranslator, type ContentKind, type Translator } from '../../text/translator';
import { jsonOption } from '../options';
import { printJson, printTable } from '../output';

type Words = Readonly<Record<Language, string>>;

interface Entry {
  readonly id: string;
  readonly name: Words;
}

async function listContent(catalogue: Catalogue): Promise<Record<string, readonly Entry[]>> {
  const translators = await Promise.all(LANGUAGES.map((language) => loadTranslator(language)));
  const inEveryLanguage = (say: (text: Translator) => string): Words =>
    Object.fromEntries(translators.map((text) => [text.language, say(text)])) as Words;
  const entry = (kind: ContentKind, id: string): Entry => ({
    id,
    name: inEveryLanguage((text) => text.name(kind, id)),
  });
  const entries = (kind: ContentKind, table: Table<unknown>): Entry[] =>
    Object.keys(table).map((id) => entry(kind, id));
  return {
    races: entries('race', catalogue.races),
    classes: entries('heroClass', catalogue.classes),
    jobs: entries('job', catalogue.jobs),
    cards: Object.values(catalogue.cards).map((card) => ({
      ...entry('card', card.id),
      owner: card.owner,
      cost: card.cost,
      keywords: card.keywords ?? [],
      shape: shapeKindOf(card, FIELD_WORDING.glossary),
      text: inEveryLanguage((text) =>
        paragraphOf(
          text,
          describeCard(card, printedReader(card.owner ? DUEL_WORDING : FIELD_WORDING)),
        ),
      ),
    })),
    relics: entries('relic', catalogue.relics),
    traits: entries('trait', catalogue.traits),
    deeds: entries('deed', catalogue.deeds),
    scars: entries('scar', catalogue.scars),
    potions: entries('potion', catalogue.potions),
    oaths: Object.values(catalogue.oaths).map(({ id, weight, terms }) => ({
      ...entry('oath', id),
      weight,
      modes: Object.keys(terms),
    })),
    modules: entries('module', catalogue.modules),
    equipment: entries('item', catalogue.items),
    enemies: Object.values(catalogue.enemies).map(({ id, boss }) => ({
      ...entry('enemy', id),
      boss,
    })),
    events: entries('event', catalogue.events),
    mutations: entries('mutation', catalogue.mutations),
    // A stage and its map share an id and a name.
    maps: Object.keys(catalogue.maps).map((id) =>
      entry(find(catalogue.stages, id) ? 'stage' : 'battlefield', id),
    ),
    towers: entries('tower', catalogue.towers),
    feats: entries('hallFeat', catalogue.feats),
    stages: entries('stage', catalogue.stages),
  };
}

export function contentCommand(catalogue: Catalogue): Command {
  return new Command('content')
    .description('list everything in the game, in every language')
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const content = await listContent(catalogue);
      if (json) return printJson(content);
      printTable(
        Object.entries(content).flatMap(([kind, list]) =>
          list.map(({ id, name }) => ({ kind, id, ...name })),
        ),
      );
    });
}
