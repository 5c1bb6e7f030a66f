import type { LanguageDefinition } from '../languageDefinition';

export const english: LanguageDefinition = {
  name: 'English',
  downloadFailed: {
    body: 'The English text could not be downloaded. Check your connection.',
    retry: 'Reload',
  },
  isComplete: true,
  load: async () => ({ words: await import('./words') }),
  loadForTitle: async () => (await import('./titleWords')).titlePack,
};
