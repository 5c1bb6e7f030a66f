import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import { featureDefOf, isOnFeature } from '../../rules/battle/features/footing';
import { signOf } from '../../rules/battle/features/signs';
import { standingHeroes } from '../../rules/battle/party';
import { centreOf, type Point } from '../../rules/core/geometry';
import type { SceneFeature } from '../../scene/fieldFeatures';
import { pixelOf } from './camera';

/** In pixels: how far to each side, and how far out from a patch, a sign can touch a plot's middle. */
const SIGN_REACH = { across: 170, out: 56 };

function hidesMorePlotsBelow(battle: Battle, feature: Point, radius: number): boolean {
  const middle = pixelOf(feature);
  let balance = 0;
  for (const slot of battle.map.slots) {
    const { x, y } = pixelOf(centreOf(slot));
    const out = Math.abs(y - middle.y) - radius;
    const isHidden = Math.abs(x - middle.x) < SIGN_REACH.across && out > 0 && out < SIGN_REACH.out;
    if (isHidden) balance += Math.sign(y - middle.y);
  }
  return balance > 0;
}

export function sceneFeaturesOf(battle: Battle, holdsBackSigns: boolean): SceneFeature[] {
  const { features, phase: battlePhase } = battle.state;
  return features.map((feature) => {
    const { id, x, y, phase, ticks } = feature;
    const { radius, blast } = featureDefOf(battle, feature);
    const isStoodOn = standingHeroes(battle).some(
      (hero) => hero.path.length === 0 && isOnFeature(battle, feature, hero),
    );
    const share = blast && phase === 'lit' ? ticks / ticksOf(blast.fuseSeconds) : 0;
    return {
      id,
      x,
      y,
      phase,
      radius,
      blast: blast && { radius: blast.radius, share },
      ...signOf(battle, feature),
      isSignUp: !holdsBackSigns && (isStoodOn || battlePhase === 'prepare'),
      isSignAbove: !blast && hidesMorePlotsBelow(battle, feature, radius),
    };
  });
}
