import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import type { SkillDef } from '../../rules/battle/definitions';
import { aimRadiusOf } from '../../rules/battle/orders/aiming';
import { cooldownTicksOf } from '../../rules/battle/orders/cardOrders';
import { skillOf } from '../../rules/battle/skills';
import { centreOf } from '../../rules/core/geometry';
import type { SceneDevice } from '../../scene/fieldFeatures';
import { wholeSeconds } from './views/progressViews';

/** Even one whose work is done at once is seen to move for this long. */
const LEAST_WORK_SECONDS = 2;

function phaseOf(battle: Battle, skill: SkillDef, ticksLeft: number): SceneDevice['phase'] {
  if (ticksLeft === 0) return battle.state.phase === 'waveRunning' ? 'ready' : 'waiting';
  const lasts = skill.effects.map((effect) => ('seconds' in effect ? (effect.seconds ?? 0) : 0));
  const workTicks = ticksOf(Math.max(LEAST_WORK_SECONDS, ...lasts));
  return cooldownTicksOf(battle, skill) - ticksLeft < workTicks ? 'working' : 'spent';
}

export function sceneDeviceOf(battle: Battle, holdsBackSigns: boolean): SceneDevice | undefined {
  const { device } = battle.map;
  const slot = device && battle.state.skills.find(({ skillId }) => skillId === device.skillId);
  if (!device || !slot) return undefined;
  const skill = skillOf(battle, device.skillId);
  return {
    id: skill.id,
    ...centreOf(device.tile),
    aim: centreOf(device.aim),
    radius: aimRadiusOf(skill.effects),
    phase: phaseOf(battle, skill, slot.ticksLeft),
    secondsLeft: wholeSeconds(slot.ticksLeft),
    isSignUp: !holdsBackSigns && battle.state.phase === 'prepare',
  };
}
