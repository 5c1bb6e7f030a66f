// The stage and the interface play a boss's scenes together, on real time.

export const BOSS_ENTRANCE_MS = 4500;
/** From the killing blow to the burst, and to the result. */
export const BOSS_THROES_MS = 1600;
export const BOSS_FALL_MS = 4200;
