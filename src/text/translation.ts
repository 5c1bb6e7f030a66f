type PluralForm = Intl.LDMLPluralRule;

/** Every language has the `_other` plural form. Those that it has besides are `Forms`. */
type KeyIn<Key, Forms extends PluralForm> = Key extends `${infer Stem}_one`
  ? `${Stem}_${Forms}`
  : Key;

/** Some English words in another language: Polish, for one, would pass `'one' | 'few' | 'many'`. */
export type Translation<Words, Forms extends PluralForm = never> = {
  readonly [Key in keyof Words as KeyIn<Key, Forms>]: Words[Key] extends string
    ? string
    : Translation<Words[Key], Forms>;
};

/** A translation that may leave out any word, and may use any plural form. */
export type PartialTranslation<Words> = {
  readonly [Key in keyof Words as KeyIn<Key, PluralForm>]?: Words[Key] extends string
    ? string
    : PartialTranslation<Words[Key]>;
};
