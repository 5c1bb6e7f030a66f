export type PhraseValue = string | number | Phrase | readonly Phrase[];

/** Something the rules have to say, as a key and its values. The text layer puts it into words. */
export interface Phrase {
  readonly key: string;
  readonly values?: Readonly<Record<string, PhraseValue>>;
}

export function phrase(key: string, values?: Phrase['values']): Phrase {
  return { key, values };
}
