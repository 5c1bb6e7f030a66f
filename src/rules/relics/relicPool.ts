import { faceOf, type CardDef, type CardFace, type DeckCard } from '../cards/card';
import { CARD_HOOKS, hasKeyword } from '../cards/keywords';
import type { ShapeName } from '../cards/shape';
import { lookup, type Table } from '../core/table';
import type { HostName } from '../effects/operationRule';
import { changesIn, holdsOnlyOnRoad } from '../effects/ruleChanges';
import type { Operation, Perks, RelicDef, RelicNeed } from '../effects/vocabulary';
import type { ClassDef } from '../heroes/definitions';

/** What a party has, as far as it decides which relics are of use to it. */
export interface Kit {
  /** `duel` for a party that never takes the field. */
  readonly hostName: HostName;
  readonly classIds: readonly string[];
  readonly cards: readonly DeckCard[];
  readonly relics: readonly string[];
  readonly hasModules?: boolean;
}

interface RelicCatalogue {
  readonly cards: Table<CardDef>;
  readonly classes: Table<ClassDef>;
  readonly relics: Table<RelicDef>;
}

const MOVING: readonly ShapeName[] = ['charge', 'dash', 'leap', 'blink', 'ambush', 'retreat'];

function metByPerks({ triggers = [] }: Perks): RelicNeed[] {
  return triggers.flatMap(({ effects }) => effects.flatMap(metByOperation));
}

function metByOperation(operation: Operation): RelicNeed[] {
  switch (operation.op) {
    case 'status':
      return operation.status === 'mending' ? ['heal'] : [operation.status];
    case 'heal':
    case 'healPercent':
      return ['heal'];
    case 'moveCards':
      return operation.fate === 'exhaust' || operation.fate === 'discard' ? [operation.fate] : [];
    case 'power':
      return metByPerks(operation.perks);
    case 'zone':
      return (operation.effects ?? []).flatMap(metByOperation);
    default:
      return [];
  }
}

function metByCard(face: CardFace): RelicNeed[] {
  const operations = [...face.effects, ...CARD_HOOKS.flatMap((hook) => face[hook] ?? [])];
  const needs = operations.flatMap(metByOperation);
  const shape = face.shape?.kind;
  if (hasKeyword(face, 'exhaust')) needs.push('exhaust');
  if (face.costsX) needs.push('costsX');
  if (face.costsX || face.cost >= 2) needs.push('heavyCard');
  else if (face.cost === 0 && face.kind === 'attack') needs.push('freeCard');
  if (shape === 'ward' || shape === 'cloud') needs.push('lingeringCard');
  if (shape && MOVING.includes(shape)) needs.push('movingCard');
  return needs;
}

function needsMetBy(catalogue: RelicCatalogue, kit: Kit): Set<RelicNeed> {
  const needs = new Set<RelicNeed>([
    ...kit.cards.flatMap((card) => metByCard(faceOf(catalogue.cards, card))),
    ...kit.relics.flatMap((id) => metByPerks(lookup(catalogue.relics, id).perks)),
    ...kit.classIds.flatMap((id) => lookup(catalogue.classes, id).resource?.status ?? []),
  ]);
  if (kit.hasModules) needs.add('module');
  // In the field any card can be discarded by hand.
  if (kit.hostName === 'field') needs.add('discard');
  return needs;
}

/** The relics that a party lacks and could use, the bosses' included. */
export function relicsFor(catalogue: RelicCatalogue, kit: Kit): RelicDef[] {
  const met = needsMetBy(catalogue, kit);
  return Object.values(catalogue.relics).filter(
    ({ id, needs, worksInDuels }) =>
      !kit.relics.includes(id) &&
      (worksInDuels || kit.hostName === 'field') &&
      (needs === undefined || met.has(needs)),
  );
}

/** One that changes only the road would do nothing as a pick between waves. */
export function mattersInBattle({ perks: { modifiers, triggers, rules } }: RelicDef): boolean {
  return (
    Boolean(modifiers ?? triggers) || changesIn(rules).some(([name]) => !holdsOnlyOnRoad(name))
  );
}
