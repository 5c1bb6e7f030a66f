import type * as english from './en/words';
import type { PartialTranslation, Translation } from './translation';

export type English = typeof english;

export type TitleWords = Translation<Pick<English, 'common' | 'menu' | 'saves'>>;

/** The part of a language that is downloaded only when it is chosen. */
export interface LanguagePack<Words> {
  readonly words: Words;
  /** By name, what `{{value, name}}` does to a value. */
  readonly formats?: Readonly<Record<string, (value: string) => string>>;
  /** Another way in which players type a name when they search for it. */
  readonly searchAlias?: (name: string) => string;
}

interface Loader<IsComplete extends boolean, Words> {
  /** An incomplete language downloads English too, for the words that it lacks. */
  readonly isComplete: IsComplete;
  readonly load: () => Promise<LanguagePack<Words>>;
}

/** The part of a language that every player downloads. */
export type LanguageDefinition = {
  /** In the language itself. */
  readonly name: string;
  /** Shown when the rest could not be downloaded. */
  readonly downloadFailed: { readonly body: string; readonly retry: string };
  /** Only what the title says. Without it, the title waits for every word. */
  readonly loadForTitle?: () => Promise<LanguagePack<TitleWords>>;
} & (Loader<true, Translation<English>> | Loader<false, PartialTranslation<English>>);
