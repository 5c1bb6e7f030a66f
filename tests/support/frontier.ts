import { createActor } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { frontierMachine } from '../../src/flow/frontier/frontierMachine';
import type { Attempt, Progress } from '../../src/rules/frontier/definitions';
import { applyCommand, newProgress, type FrontierCommand } from '../../src/rules/frontier/progress';
import { FRONTIER_FORMAT } from '../../src/save/frontier';
import { openSlot } from '../../src/save/slot';
import { memoryStorage } from './storage';
import { modeInput } from './modes';

export const STAGE_IDS = Object.keys(CATALOGUE.stages);

export function progressWith(own: Partial<Progress> = {}): Progress {
  return { ...newProgress(CATALOGUE), ...own };
}

/** The same count of stars on each of the first stages. */
export function cleared(stages: number, stars = 3) {
  return Object.fromEntries(STAGE_IDS.slice(0, stages).map((id) => [id, stars]));
}

/** The twelve stages that the first release had. No other stage is needed to reach the last. */
export const MAIN_ROAD = [
  'meadow_road',
  'twin_trails',
  'bat_hollow',
  'ogre_gate',
  'frozen_fork',
  'harpy_pass',
  'glacier_cross',
  'lich_court',
  'cinder_split',
  'iron_march',
  'three_gates',
  'demon_throne',
];

export function clearedMainRoad(stages: number, stars = 3) {
  return Object.fromEntries(MAIN_ROAD.slice(0, stages).map((id) => [id, stars]));
}

export function attemptAt(stage_id: string, own: Partial<Attempt> = {}): Attempt {
  return { stage_id, difficulty: 'normal', seed: 'test', ...own };
}

/** Gives commands that must be accepted. */
export function progressAfter(progress: Progress, ...commands: FrontierCommand[]): Progress {
  return commands.reduce((before, command) => {
    const outcome = applyCommand(CATALOGUE, before, command);
    if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.reason}`);
    return outcome.state;
  }, progress);
}

export function storageWith(progress: Progress) {
  const storage = memoryStorage();
  openSlot(storage, FRONTIER_FORMAT).write(progress);
  return storage;
}

export function savedProgress(storage: ReturnType<typeof memoryStorage>) {
  const reading = openSlot(storage, FRONTIER_FORMAT).read();
  return reading.status === 'ok' ? reading.value : undefined;
}

export function startFrontier(storage = memoryStorage()) {
  const actor = createActor(frontierMachine, {
    input: modeInput(storage, { seed: 'test', resume: false }),
  });
  actor.start();
  return {
    actor,
    storage,
    session: () => sessionOf(actor.getSnapshot().children.battle!),
    enter(stageId: string) {
      actor.send({ type: 'select', stageId });
      actor.send({ type: 'select', stageId });
      actor.send({ type: 'start' });
    },
  };
}
