import type { Phrase, PhraseValue } from '../../../rules/core/phrase';
import { STATUSES, type Status } from '../../../rules/effects/statuses';
import { briefNumber } from '../../../text/briefNumber';
import type { Language } from '../../../text/language';
import { roundedDown } from '../../../text/roundedDown';

export type Measure =
  'damage' | 'block' | 'heal' | 'draw' | 'energy' | 'gold' | 'soldiers' | 'time';

/** The one number that a card in hand shows large. */
export interface MainFigure {
  readonly measure: Measure | Status;
  readonly value: PhraseValue;
  /** How many times it is dealt, if more than once. */
  readonly hits?: PhraseValue;
}

/** The phrase keys whose `amount` is worth showing, and what each one measures. */
const MEASURES: readonly (readonly [RegExp, MainFigure['measure']])[] = [
  [/^op\.(attack|damage)/, 'damage'],
  [/^op\.block$/, 'block'],
  [/^(op\.heal|field\.repair)$/, 'heal'],
  [/^op\.draw$/, 'draw'],
  [/^op\.energy$/, 'energy'],
  [/^field\.gold$/, 'gold'],
  [/^field\.muster$/, 'soldiers'],
  ...STATUSES.map((status) => [RegExp(`^op\\.status\\.${status}$`), status] as const),
];

/** What may not happen, or happens only to the caster, would mislead as a card's headline. */
const ASIDE = /^(if\.|cardWord\.when|to\.self$|field\.stance)/;

function phrasesIn(effect: Phrase): Phrase[] {
  if (ASIDE.test(effect.key)) return [];
  const inner = Object.values(effect.values ?? {})
    .flat()
    .filter((value) => typeof value === 'object');
  return [effect, ...inner.flatMap(phrasesIn)];
}

/** The first amount in a card's text, or else how long it lasts. Some cards have neither. */
export function mainFigureOf(effects: readonly Phrase[]): MainFigure | undefined {
  const phrases = effects.map(roundedDown).flatMap(phrasesIn);
  for (const { key, values } of phrases) {
    const measure = MEASURES.find(([keys]) => keys.test(key))?.[1];
    if (measure && values?.amount !== undefined) {
      return { measure, value: values.amount, hits: values.hits === 1 ? undefined : values.hits };
    }
  }
  const timed = phrases.find(({ key, values }) => key.startsWith('field.') && values?.seconds);
  const seconds = timed?.values?.seconds;
  return seconds === undefined ? undefined : { measure: 'time', value: seconds };
}

/** A card in hand has no room for both ends of a range, so `178–713` is `178+`, nor for a long number. */
export function shortFigureOf(language: Language, value: PhraseValue): PhraseValue {
  if (typeof value === 'object') return value;
  return String(value)
    .replace(/–\d+$/, '+')
    .replace(/^\d{4,}/, (digits) => briefNumber(language, Number(digits)));
}
