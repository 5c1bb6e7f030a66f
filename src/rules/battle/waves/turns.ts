import { beginTurn } from '../../cards/piles';
import { ageStatuses } from '../../effects/stacks';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import { announceToParty, partyBonus } from '../party';

export function startTurn(battle: Battle): void {
  const { state } = battle;
  state.turn += 1;
  state.turnTicksLeft = ticksOf(battle.catalogue.battleTuning.turnSeconds);
  for (const unit of battle.units.values()) {
    unit.block = 0;
    ageStatuses(battle, unit);
  }
  beginTurn(state.piles, partyBonus(battle, 'energy'), state.random);
  battle.emit({ type: 'turnStarted', turn: state.turn });
  announceToParty(battle, 'turnStart');
}

export function advanceTurn(battle: Battle): void {
  battle.state.turnTicksLeft -= 1;
  if (battle.state.turnTicksLeft <= 0) startTurn(battle);
}
