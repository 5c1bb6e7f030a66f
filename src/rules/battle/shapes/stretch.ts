import type { CardShape } from '../../cards/shape';
import { raisedBy } from '../../core/numbers';
import type { Battle } from '../battle';

const ACROSS = ['radius', 'width', 'hop'];
const ALONG = ['reach', 'length'];

/** A card's shape as the party's rules have enlarged it. */
export function stretchedShape(battle: Battle, shape: CardShape): CardShape {
  const wider = battle.rule('widerShapes');
  const longer = battle.rule('longerShapes');
  const pulses = battle.rule('extraPulses');
  if (wider + longer + pulses === 0) return shape;
  const stretched = Object.entries(shape).map(([name, size]: [string, number | string]) => {
    if (typeof size !== 'number') return [name, size];
    if (ACROSS.includes(name)) return [name, raisedBy(size, wider)];
    if (ALONG.includes(name)) return [name, raisedBy(size, longer)];
    return [name, name === 'times' ? size + pulses : size];
  });
  return Object.fromEntries(stretched) as CardShape;
}
