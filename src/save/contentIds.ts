import type { Catalogue } from '../rules/catalogue';
import { find } from '../rules/core/table';

/** The catalogue's table for each kind of content that a record can name. */
const TABLES = {
  race: 'races',
  class: 'classes',
  job: 'jobs',
  card: 'cards',
  relic: 'relics',
  potion: 'potions',
  oath: 'oaths',
  item: 'items',
  module: 'modules',
  event: 'events',
  stage: 'stages',
  tower: 'towers',
  skill: 'skills',
  upgrade: 'starUpgrades',
} as const satisfies Record<string, keyof Catalogue>;

export type NamedKind = keyof typeof TABLES;

/** Fields that are a list of ids, or a table keyed by them. */
const COLLECTIONS: Readonly<Record<string, NamedKind>> = {
  relics: 'relic',
  potions: 'potion',
  oaths: 'oath',
  stars: 'stage',
  best_waves: 'stage',
  upgrades: 'upgrade',
};

export interface ContentId {
  readonly kind: NamedKind;
  readonly id: string;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The kind of content that a field names, as `card_id`, `cardId` and `relics` do. */
export function kindNamedBy(field: string): NamedKind | undefined {
  const kind = /^(\w+?)(?:_id|Id)$/.exec(field)?.[1] ?? '';
  return Object.hasOwn(TABLES, kind) ? (kind as NamedKind) : find(COLLECTIONS, field);
}

/** The first id in a record that names nothing in the catalogue. */
export function unknownContentIn(catalogue: Catalogue, record: unknown): ContentId | undefined {
  if (!isObject(record)) return undefined;
  for (const [field, value] of Object.entries(record)) {
    const kind = kindNamedBy(field);
    const id = kind && idsIn(value).find((each) => !Object.hasOwn(catalogue[TABLES[kind]], each));
    const unknown = kind && id !== undefined ? { kind, id } : unknownContentIn(catalogue, value);
    if (unknown) return unknown;
  }
  return undefined;
}

function idsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(idsIn);
  if (isObject(value)) return Object.keys(value);
  return typeof value === 'string' ? [value] : [];
}
