import { kindNamedBy, type NamedKind } from '../../save/contentIds';
import type { OpeningChange } from '../../save/openingChanges';
import { heroName } from '../../text/heroName';
import type { Translator } from '../../text/translator';

/** Where a kind's names are kept among the words, if not under the kind itself. */
const NAMESPACES: Partial<Record<NamedKind, string>> = {
  class: 'heroClass',
  upgrade: 'starUpgrade',
};

/** A field with no words of its own is shown by its stored name. */
function fieldText(text: Translator, field: string): string {
  const key = `saveChanges.field.${kindNamedBy(field) ?? field}`;
  return text.has(key) ? text.phrase({ key }) : field;
}

/** Known content by its name, a number as it is, and anything else in quotes. */
function valueText(text: Translator, field: string, value: string): string {
  const kind = kindNamedBy(field);
  const key = kind && `${NAMESPACES[kind] ?? kind}.${value}.name`;
  if (key && text.has(key)) return text.phrase({ key });
  return /^(-?\d+)?$/.test(value) ? value : `“${value}”`;
}

/** One change, as a sentence. */
export function changeText(text: Translator, change: OpeningChange): string {
  const { t } = text;
  if (change.type === 'discarded') {
    if (!change.unknown) return t('saveChanges.outdated');
    const { kind, id } = change.unknown;
    return t('saveChanges.unknown', { field: t(`saveChanges.field.${kind}`), id });
  }
  const { field, value, hero } = change;
  const sentence = t(`saveChanges.${change.type}`, {
    subject: `${fieldText(text, field)} ${valueText(text, field, value)}`.trimEnd(),
    by: change.type === 'replaced' ? valueText(text, field, change.by) : '',
  });
  return hero === undefined ? sentence : `${heroName(text, hero)}: ${sentence}`;
}
