import type { Battle } from '../../rules/battle/battle';
import type { BossPower } from '../../rules/battle/bosses/definitions';
import { arenaBossOf, bossFightOf, type BossFight } from '../../rules/battle/bosses/fight';
import { callOf, journeyTicksOf, percentLeftOf } from '../../rules/battle/bosses/gripSigns';
import { grippingOf } from '../../rules/battle/bosses/grips/grips';
import { powersOf, waitOf } from '../../rules/battle/bosses/powers';
import type { SceneBossFight, SceneGrip, ScenePower } from '../../scene/bossFight';

function isUnderWay({ state }: Battle, fight: BossFight, { id }: BossPower): boolean {
  if (fight.grip?.powerId === id || fight.volley?.powerId === id) return true;
  return state.areas.some((area) => fight.areaIds[id]?.includes(area.id));
}

function gripOf(battle: Battle): SceneGrip | null {
  const gripping = grippingOf(battle);
  if (!gripping) return null;
  const journeyTicks = journeyTicksOf(gripping);
  return { ...gripping.grip, journeyTicks, call: callOf(gripping), left: percentLeftOf(gripping) };
}

export function bossSceneOf(battle: Battle): SceneBossFight | null {
  const fight = bossFightOf(battle);
  const boss = arenaBossOf(battle);
  if (!fight || !boss) return null;
  const powers = powersOf(battle, boss).map((power): ScenePower => {
    const unbroken = isUnderWay(battle, fight, power) ? 'active' : 'waiting';
    const state = boss.brokenPowers.includes(power.id) ? 'broken' : unbroken;
    return { id: power.id, state, every: waitOf(battle, boss, power) };
  });
  return { bossId: boss.id, powers, grip: gripOf(battle) };
}
