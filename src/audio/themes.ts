import { ashBattle } from './music/ashBattle';
import { ashMap } from './music/ashMap';
import { boss } from './music/boss';
import { finale } from './music/finale';
import { forestBattle } from './music/forestBattle';
import { forestMap } from './music/forestMap';
import { frostBattle } from './music/frostBattle';
import { frostMap } from './music/frostMap';
import { menu } from './music/menu';
import { showdown } from './music/showdown';
import { bossEntered, bossFell } from './music/stingers';

// The title imports its own theme and not this file, so the rest arrive with the game.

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
  showdown,
};

export type ThemeId = keyof typeof THEMES;

export const STINGERS = { bossEntered, bossFell };
