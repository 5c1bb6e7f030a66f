import type { FigureName } from '../../rules/heroes/figures';

/** Writes a figure. */
export type Format = (figure: number) => string;

export function fixed(decimals: number): Format {
  return (figure) => figure.toFixed(decimals);
}

/** A whole figure is written without decimals. */
export function upTo(decimals: number): Format {
  return (figure) => String(Number(figure.toFixed(decimals)));
}

export const WHOLE: Format = fixed(0);
export const PERCENT: Format = (figure) => `${WHOLE(figure)}%`;

/** Whether a change is large enough to be written as anything but zero. */
export function isVisible(change: number, format: Format): boolean {
  return format(Math.abs(change)) !== format(0);
}

export const HERO_FORMATS: Readonly<Record<FigureName, Format>> = {
  str: WHOLE,
  agi: WHOLE,
  int: WHOLE,
  attack: upTo(1),
  attacksPerSecond: fixed(2),
  critChance: PERCENT,
  critDamage: PERCENT,
  range: fixed(1),
  maxHp: WHOLE,
  armour: WHOLE,
  magicArmour: WHOLE,
  moveSpeed: upTo(2),
  cardPower: PERCENT,
};
