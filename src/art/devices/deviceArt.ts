import { artFor, memoise, standing, type Drawing } from '../kit/drawing';
import { at } from '../kit/marks';
import { beehive, rockfall, sleepingTroll } from './wildThings';
import { drawbridge, signpost, sluice, tollGate } from './gates';
import { alarmBell, crucible, dawnMirror, shipsGun, warDrum } from './instruments';
import type { DevicePhase, DrawDevice } from './parts';

const DEVICES: Readonly<Record<string, DrawDevice>> = {
  beehive,
  alarm_bell: alarmBell,
  sluice,
  sleeping_troll: sleepingTroll,
  rockfall,
  drawbridge,
  ships_gun: shipsGun,
  signpost,
  toll_gate: tollGate,
  war_drum: warDrum,
  crucible,
  dawn_mirror: dawnMirror,
};

/** Most of these stands on the far verge, well above their middle. */
const ON_THE_ROAD: readonly string[] = ['drawbridge', 'toll_gate'];

/** Two frames for each phase. */
export const deviceFrames = memoise((id: string): Record<DevicePhase, Drawing[]> => {
  const draw = artFor(DEVICES, 'device', id);
  const frames = (phase: DevicePhase): Drawing[] =>
    ([1, -1] as const).map((sway) => standing(draw(phase, sway), 84, 124, 64));
  return { ready: frames('ready'), working: frames('working'), spent: frames('spent') };
});

/** Cropped close, for a panel. */
export const devicePortrait = memoise((id: string): Drawing => {
  const draw = artFor(DEVICES, 'device', id);
  return standing(at(0, ON_THE_ROAD.includes(id) ? 28 : 0, draw('ready', 1)), 56, 96, 16);
});
