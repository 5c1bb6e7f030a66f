import { formatModifier, MODIFIER_NAMES } from '../../rules/effects/modifiers';
import type { ItemComparison } from '../../rules/heroes/comparison';
import type { FigureName } from '../../rules/heroes/figures';
import { STAT_MODIFIERS } from '../../rules/heroes/stats';
import type { Translator } from '../../text/translator';
import { HERO_FORMATS, isVisible } from './formats';
import { isBenefit } from './itemWording';

/** STR, AGI and INT are left out: these show what they do. */
export const COMPARED_FIGURES = [
  'attack',
  'attacksPerSecond',
  'critChance',
  'critDamage',
  'range',
  'maxHp',
  'armour',
  'magicArmour',
  'moveSpeed',
  'cardPower',
] as const satisfies readonly FigureName[];

interface Cell {
  readonly by: number;
  readonly size: string;
  readonly isGain: boolean;
}

export interface ComparisonRow {
  readonly label: string;
  /** One for each hero: `null` where nothing changes. */
  readonly cells: readonly (Cell | null)[];
}

/** A row for each figure, and each other modifier, that would change for some hero. */
export function comparisonRows(
  text: Translator,
  comparisons: readonly ItemComparison[],
): ComparisonRow[] {
  const figureRows = COMPARED_FIGURES.map((name) => ({
    label: text.t(`sheet.figure.${name}`),
    cells: comparisons.map(({ figures: { [name]: by = 0 } }) => {
      const format = HERO_FORMATS[name];
      return isVisible(by, format) ? { by, size: format(Math.abs(by)), isGain: by > 0 } : null;
    }),
  }));
  const otherRows = MODIFIER_NAMES.filter((name) => !STAT_MODIFIERS.includes(name)).map((name) => ({
    label: text.t(`modifier.${name}`, { amount: '' }).trim(),
    cells: comparisons.map(({ modifiers: { [name]: by = 0 } }) => {
      const size = formatModifier(name, Math.abs(by)).replace('+', '');
      return by === 0 ? null : { by, size, isGain: isBenefit(name, by) };
    }),
  }));
  return [...figureRows, ...otherRows].filter(({ cells }) => cells.some(Boolean));
}

/** At most so many rows, in their order: the wearer's first, then those that touch the most heroes. */
export function chiefRows(
  rows: readonly ComparisonRow[],
  most: number,
  wearerColumn: number,
): ComparisonRow[] {
  function weightOf({ cells }: ComparisonRow): number {
    return cells.filter(Boolean).length + (cells[wearerColumn] ? cells.length : 0);
  }
  const kept = rows.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, most);
  return rows.filter((row) => kept.includes(row));
}
