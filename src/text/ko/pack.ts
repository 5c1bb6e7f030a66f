import { getChoseong } from 'es-hangul';
import type { English, LanguagePack } from '../languageDefinition';
import type { Translation } from '../translation';
import { leadingOn } from './joining';
import { PARTICLE_FORMATS } from './particles';
import * as words from './words';

export const pack: LanguagePack<Translation<English>> = {
  words,
  formats: { ...PARTICLE_FORMATS, 고: leadingOn },
  // Korean is searched by initial consonants: ㄱㅂㄹ finds 고블린.
  searchAlias: (name) => getChoseong(name).replaceAll(' ', ''),
};
