import type { Catalogue } from '../../rules/catalogue';
import type { Terms } from '../../rules/effects/terms';
import { describeSworn, scorePercentOf } from '../../rules/run/oaths';
import { paragraphOf } from '../../text/sentences';
import type { Translator } from '../../text/translator';

export function termsTextOf(catalogue: Catalogue, text: Translator, terms?: Terms): string {
  return paragraphOf(text, describeSworn(catalogue, terms));
}

export function scoreTimesOf(catalogue: Catalogue, { t }: Translator, rank: number): string {
  return t('oaths.score', { times: (scorePercentOf(catalogue, rank) / 100).toFixed(1) });
}
