import { STOCK_NAMES } from '../content/expedition/names';
import type { Translator } from './translator';

/** A name that the game gave is spelt in the player's language; one they typed stays as typed. */
export function heroName(text: Pick<Translator, 't'>, name: string): string {
  const stock = STOCK_NAMES.find((each) => each === name);
  return stock ? text.t(`stockName.${stock}`) : name;
}
