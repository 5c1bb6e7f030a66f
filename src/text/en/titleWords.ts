import type { LanguagePack, TitleWords } from '../languageDefinition';
import { common } from './common';
import { menu } from './menu';
import { saves } from './saves';

export const titlePack: LanguagePack<TitleWords> = { words: { common, menu, saves } };
