import { ashBattle, ashMap } from './music/ash';
import { boss, finale } from './music/bosses';
import { forestBattle, forestMap } from './music/forest';
import { frostBattle, frostMap } from './music/frost';
import { menu } from './music/menu';

/** Each land has a `<land>Map` and a `<land>Battle`. */
export const THEMES = {
  menu,
  forestMap,
  forestBattle,
  frostMap,
  frostBattle,
  ashMap,
  ashBattle,
  boss,
  finale,
};

export type ThemeId = keyof typeof THEMES;
