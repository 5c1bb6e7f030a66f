import type { Modes } from '../ui/kit/modeScreens';

/** Each mode's machine and screens, fetched behind the title. */
export const MODES: Modes = {
  expedition: async () => (await import('../ui/expedition/mode')).mode,
  frontier: async () => (await import('../ui/frontier/mode')).mode,
  trials: async () => (await import('../ui/trials/mode')).mode,
};
