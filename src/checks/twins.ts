import type { CardDef } from '../rules/cards/card';
import type { Catalogue } from '../rules/catalogue';

const { values } = Object;

/** The only cards that may share a shape: the magician's plain spells, which its jobs build on. */
const ALLOWED_TWINS = ['EnergyBolt, FireArrow, HolyArrow', 'MagicGuard, ChillingStep'];

/** What is left of a definition without its numbers, its looks and the order it is written in. */
function shapeOf(part: unknown): string {
  if (typeof part === 'number') return '#';
  if (typeof part !== 'object' || part === null) return String(part);
  const shapes = Array.isArray(part)
    ? part.map(shapeOf)
    : Object.entries(part).flatMap(([key, each]) =>
        key === 'look' ? [] : `${key}:${shapeOf(each)}`,
      );
  return `(${shapes.toSorted().join()})`;
}

function twinsAmong<Piece extends { readonly id: string }>(
  pool: readonly Piece[],
  compared: keyof Piece,
): string[] {
  const idsByShape = new Map<string, string[]>();
  for (const piece of pool) {
    const shape = shapeOf(piece[compared]);
    idsByShape.set(shape, [...(idsByShape.get(shape) ?? []), piece.id]);
  }
  return [...idsByShape.values()].filter((ids) => ids.length > 1).map((ids) => ids.join(', '));
}

/** All that a card does, played or not. Its shape in the field does not tell it from another. */
function conductOf(card: CardDef): { readonly id: string; readonly conduct: object } {
  const { id, effects, keywords = [], whenDrawn, whenDiscarded, whenHeld } = card;
  return { id, conduct: { effects, keywords, whenDrawn, whenDiscarded, whenHeld } };
}

/** Pieces of one pool that differ only in their numbers. A class shares a pool with its jobs. */
export function twins(catalogue: Catalogue): string[] {
  const cardPools = [...Object.keys(catalogue.classes), null].map((classId) =>
    values(catalogue.cards).filter(({ owner }) => {
      const job = owner === null ? undefined : catalogue.jobs[owner];
      return (job?.classId ?? owner) === classId;
    }),
  );
  const groups = [
    ...cardPools.flatMap((pool) => twinsAmong(pool.map(conductOf), 'conduct')),
    ...twinsAmong(values(catalogue.relics), 'perks'),
    ...twinsAmong(values(catalogue.potions), 'effects'),
    ...twinsAmong(values(catalogue.items), 'perks'),
    ...twinsAmong(values(catalogue.mutations), 'perks'),
    ...twinsAmong(values(catalogue.encounters), 'foes'),
  ];
  return groups
    .filter((ids) => !ALLOWED_TWINS.includes(ids))
    .map((ids) => `${ids} differ only in their numbers`);
}
