import type { LanguageDefinition } from '../languageDefinition';

export const korean: LanguageDefinition = {
  name: '한국어',
  downloadFailed: {
    body: '한국어 텍스트를 내려받지 못했습니다. 연결을 확인하세요.',
    retry: '새로고침',
  },
  isComplete: true,
  load: async () => (await import('./pack')).pack,
  loadForTitle: async () => (await import('./titleWords')).titlePack,
};
