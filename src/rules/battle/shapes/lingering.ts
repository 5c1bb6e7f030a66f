import { PULSE_SECONDS } from '../../cards/shape';
import { keepOnly } from '../../core/lists';
import { enqueue } from '../../effects/queue';
import { livingUnit, type Battle } from '../battle';
import { ticksOf } from '../clock';
import type { Lingering } from '../state';
import type { Unit } from '../units';
import { foesOn, friendsOn } from './layout';
import { aimWith } from './shapedAim';

export const PULSE_TICKS = ticksOf(PULSE_SECONDS);
/** A trap feels for feet this often. */
const TRAP_TICKS = 3;

function act(battle: Battle, lingering: Lingering, source: Unit): void {
  const { kind, cardId, cardKind, footprint, effects, boosts } = lingering;
  const foes = kind === 'ward' ? [] : foesOn(battle, footprint);
  if (kind === 'trap' && foes.length === 0) return;
  if (kind === 'trap') lingering.ticksLeft = 0;
  const friends = kind === 'ward' ? friendsOn(battle, footprint) : undefined;
  const aim = aimWith(source, effects, { footprint, centre: footprint.start, foes, friends });
  battle.emit({ type: 'shapeLanded', cardId, sourceId: source.id, kind, footprint, from: null });
  enqueue(battle, effects, { ...aim, cardKind, boosts, origin: { kind: 'card', id: cardId } });
}

/** Wards, clouds and traps run on wave time, and end when their owner falls. */
export function advanceLingering(battle: Battle): void {
  const { lingering } = battle.state;
  if (lingering.length === 0) return;
  for (const each of lingering) {
    const source = livingUnit(battle, each.sourceId);
    each.ticksLeft = source ? each.ticksLeft - 1 : 0;
    const pace = each.kind === 'trap' ? TRAP_TICKS : PULSE_TICKS;
    if (source && each.ticksLeft % pace === 0) act(battle, each, source);
  }
  keepOnly(lingering, ({ ticksLeft }) => ticksLeft > 0);
}
