import { useEffect } from 'react';
import { requestTheme } from '../../audio/sound';
import type { ThemeId } from '../../audio/themes';

/** Plays a theme in place of the screen's usual one, for as long as it is asked for. */
export function useMusic(theme: ThemeId | undefined): void {
  useEffect(() => theme && requestTheme(theme), [theme]);
}
