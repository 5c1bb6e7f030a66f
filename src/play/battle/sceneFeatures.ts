import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import { featureDefOf, isOnFeature } from '../../rules/battle/features/footing';
import { signOf } from '../../rules/battle/features/signs';
import { standingHeroes } from '../../rules/battle/party';
import type { SceneFeature } from '../../scene/fieldFeatures';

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
    };
  });
}
