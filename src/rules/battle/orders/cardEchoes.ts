import type { CardFace } from '../../cards/card';
import { enqueue } from '../../effects/queue';
import type { Operation, Origin } from '../../effects/vocabulary';
import type { Battle } from '../battle';
import { isStunned } from '../combat/qualities';
import { chooseTargets, enemiesInTowerRange } from '../combat/targeting';
import type { Unit } from '../units';

/** A card's plain blows, each turned on one target. */
function blowsOf({ effects }: CardFace): Operation[] {
  return effects.flatMap((effect) => {
    const isBlow = effect.op === 'attack' || effect.op === 'damage';
    return isBlow && effect.to !== 'self' && !effect.when ? { ...effect, to: 'target' } : [];
  });
}

/** Each tower that has an enemy in range repeats an Attack, with a share of its owner's power. */
export function copyWithTowers(battle: Battle, face: CardFace, owner: Unit): void {
  const percent = face.kind === 'attack' ? battle.rule('towersCopy') : 0;
  if (percent === 0) return;
  const origin: Origin = { kind: 'card', id: face.id };
  for (const tower of battle.state.towers) {
    const [target] = chooseTargets(enemiesInTowerRange(battle, tower), tower.priority, tower);
    if (!target || isStunned(battle, tower)) continue;
    const share = (percent * battle.scale(owner, 'damage')) / battle.scale(tower, 'damage');
    enqueue(battle, blowsOf(face), { source: tower, target, origin, boosts: [Math.round(share)] });
  }
}
