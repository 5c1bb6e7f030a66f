import { getChoseong } from 'es-hangul';
import type { English, LanguagePack } from '../languageDefinition';
import type { Translation } from '../translation';
import { PARTICLES, withParticle } from './particles';
import * as words from './words';

export const pack: LanguagePack<Translation<English>> = {
  words,
  formats: Object.fromEntries(
    PARTICLES.map((particle) => [particle, (word: string) => withParticle(word, particle)]),
  ),
  // Korean is searched by initial consonants: ㄱㅂㄹ finds 고블린.
  searchAlias: (name) => getChoseong(name).replaceAll(' ', ''),
};
