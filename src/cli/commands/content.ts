import { Command } from 'commander';
import { CATALOGUE } from '../../content/catalogue';
import { EXPEDITION_MAPS } from '../../content/maps/expeditionMaps';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import { describeCard } from '../../rules/cards/card';
import { tableOf, type Table } from '../../rules/core/table';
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

async function listContent(): Promise<Record<string, readonly Entry[]>> {
  const translators = await Promise.all(LANGUAGES.map((language) => loadTranslator(language)));
  const inEveryLanguage = (say: (text: Translator) => string): Words =>
    Object.fromEntries(translators.map((text) => [text.language, say(text)])) as Words;
  const entry = (kind: ContentKind, id: string): Entry => ({
    id,
    name: inEveryLanguage((text) => text.name(kind, id)),
  });
  const entries = (kind: ContentKind, table: Table<unknown>): Entry[] =>
    Object.keys(table).map((id) => entry(kind, id));
  // A stage and its map share an id and a name.
  const stages = entries('stage', CATALOGUE.stages);
  return {
    races: entries('race', CATALOGUE.races),
    classes: entries('heroClass', CATALOGUE.classes),
    jobs: entries('job', CATALOGUE.jobs),
    cards: Object.values(CATALOGUE.cards).map((card) => ({
      ...entry('card', card.id),
      owner: card.owner,
      cost: card.cost,
      text: inEveryLanguage((text) =>
        paragraphOf(text, describeCard(card, printedReader(FIELD_GLOSSARY))),
      ),
    })),
    relics: entries('relic', CATALOGUE.relics),
    equipment: entries('item', CATALOGUE.items),
    enemies: entries('enemy', CATALOGUE.enemies),
    events: entries('event', CATALOGUE.events),
    mutations: entries('mutation', CATALOGUE.mutations),
    maps: [...entries('battlefield', tableOf(EXPEDITION_MAPS)), ...stages],
    towers: entries('tower', CATALOGUE.towers),
    stages,
  };
}

export const contentCommand = new Command('content')
  .description('list everything in the game, in every language')
  .addOption(jsonOption())
  .action(async ({ json }: { json?: boolean }) => {
    const content = await listContent();
    if (json) return printJson(content);
    printTable(
      Object.entries(content).flatMap(([kind, list]) =>
        list.map(({ id, name }) => ({ kind, id, ...name })),
      ),
    );
  });
