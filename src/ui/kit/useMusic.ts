import { useEffect } from 'react';
import { setTheme } from '../../audio/sound';
import type { ThemeId } from '../../audio/themes';

/** Plays a theme, which goes on across screens until another is asked for. */
export function useMusic(theme: ThemeId | undefined): void {
  useEffect(() => theme && setTheme(theme), [theme]);
}

/** The theme of a boss fight against these enemies. */
export function bossThemeOf(enemyIds: readonly string[]): ThemeId {
  return enemyIds.includes('demon_king') ? 'finale' : 'boss';
}
