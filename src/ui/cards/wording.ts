import { printedIn } from '../../play/printed';
import type { Catalogue } from '../../rules/catalogue';
import type { BossPower } from '../../rules/battle/bosses/definitions';
import { describePower } from '../../rules/battle/bosses/describePower';
import { FIELD_WORDING } from '../../rules/battle/operations/fieldOperations';
import type { DeckCard } from '../../rules/cards/card';
import { MOST_ADDED_IN_A_TURN } from '../../rules/cards/making';
import type { Phrase } from '../../rules/core/phrase';
import { find } from '../../rules/core/table';
import { describeOperations, describePerks, printedReader } from '../../rules/effects/describe';
import { STATUS_RULES, STATUSES } from '../../rules/effects/statuses';
import type { Operation, Perks } from '../../rules/effects/vocabulary';
import type { Translator } from '../../text/translator';

const PRINTED = printedReader(FIELD_WORDING);

/** The phrase keys that call for each keyword's explanation. */
const MENTIONS: Readonly<Record<string, RegExp>> = {
  block: /^op\.block$|\.(ownBlock|selfBlocking)$/,
  ...Object.fromEntries(
    STATUSES.map((status) => [
      status,
      new RegExp(`\\.(target|own)?${status}(ed|ing|Full|\\.name)?$`, 'i'),
    ]),
  ),
  exhaust: /^cardWord\..*exhaust(ed)?$|\.cards?Exhausted$/,
  retain: /^cardWord\.retain$/,
  innate: /^cardWord\.innate$/,
  unplayable: /^cardWord\.unplayable$/,
  costsX: /\.energySpent$/,
  discard: /^cardWord\.from\w+\.discard$|Discarded$/,
  made: /^cardWord\.(make(Copy)?|from\w+\.copy)$/,
  duo: /^cardWord\.(byPartner|join)$/,
  wounded: /Wounded$/,
  direct: /^op\.damage\.true$/,
};

export const KEYWORDS = Object.keys(MENTIONS);

export function printedTextOf(catalogue: Catalogue, card: DeckCard): readonly Phrase[] {
  return printedIn(catalogue).card(card).effects;
}

export function perksTextOf(perks: Perks): Phrase[] {
  return describePerks(perks, PRINTED);
}

export function operationsTextOf(operations: readonly Operation[]): Phrase[] {
  return describeOperations(operations, PRINTED);
}

/** `every` is the power's wait now, where that has shortened. */
export function powerTextOf(power: BossPower, every?: number): Phrase[] {
  return describePower(power, PRINTED, every);
}

export function relicTextOf(catalogue: Catalogue, relicId: string): readonly Phrase[] {
  return printedIn(catalogue).relic(relicId).effects;
}

export function cardNameOf(text: Translator, card: DeckCard): string {
  const name = text.name('card', card.card_id);
  return card.upgraded ? text.t('cards.upgraded', { name }) : name;
}

function keysIn({ key, values = {} }: Phrase): string[] {
  const inner = Object.values(values)
    .flat()
    .filter((value) => typeof value === 'object');
  return [key, ...inner.flatMap(keysIn)];
}

export function keywordsIn(effects: readonly Phrase[]): string[] {
  const keys = effects.flatMap(keysIn);
  return Object.entries(MENTIONS)
    .filter(([, mention]) => keys.some((key) => mention.test(key)))
    .map(([keyword]) => keyword);
}

/** A status's words may use how far its rule moves damage, as `dealt` and `taken` percentages. */
export function explainKeyword(text: Translator, keyword: string): string {
  const {
    dealtPercent = 100,
    takenPercent = 100,
    freezesAt = 0,
    haltSeconds = 0,
    cap = 0,
    attackCardPercentPerStack: boost = 0,
  } = find(STATUS_RULES, keyword) ?? {};
  return text.description('keyword', keyword, {
    most: MOST_ADDED_IN_A_TURN,
    dealt: Math.abs(dealtPercent - 100),
    taken: Math.abs(takenPercent - 100),
    freezesAt,
    haltSeconds,
    cap,
    boost,
  });
}

const SCALED = /^op\.(attack|damage|block|heal)/;

/** For printed effects whose figures are larger in the field. */
export function scalingNoteOf(text: Translator, effects: readonly Phrase[]): string | undefined {
  const isScaled = effects.flatMap(keysIn).some((key) => SCALED.test(key));
  return isScaled ? text.t('cards.scaledInField') : undefined;
}
