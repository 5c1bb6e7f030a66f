import { useEffect } from 'react';
import { setTheme } from '../../audio/sound';
import { THEMES, type ThemeId } from '../../audio/themes';

/** Plays a theme, which goes on across screens until another is asked for. `null` is silence. */
export function useMusic(theme: ThemeId | null): void {
  useEffect(() => setTheme(theme && THEMES[theme]), [theme]);
}

/** The theme of a boss fight against these enemies. */
export function bossThemeOf(enemyIds: readonly string[]): ThemeId {
  return enemyIds.includes('demon_king') ? 'finale' : 'boss';
}
