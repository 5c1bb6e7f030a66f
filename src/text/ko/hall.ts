import type { hall as english } from '../en/hall';
import type { Translation } from '../translation';

export const hall: Translation<typeof english> = {
  tab: { runs: '발자취' },
  empty: { title: '벽이 아직 휑합니다.' },
};
