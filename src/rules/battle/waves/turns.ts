import { beginTurn, endTurn } from '../../cards/dealer';
import { raisedBy } from '../../core/numbers';
import { settle } from '../../effects/queue';
import { ageStatuses, expireBlock } from '../../effects/stacks';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import { announceToParty, partyBonus } from '../party';

export function turnTicksOf(battle: Battle): number {
  return raisedBy(ticksOf(battle.catalogue.battleTuning.turnSeconds), -battle.rule('shorterTurns'));
}

export function startTurn(battle: Battle): void {
  const { state } = battle;
  endTurn(battle.dealer, 'stays');
  // What a held card does, it does before the old turn's block is gone.
  settle(battle);
  state.turn += 1;
  state.turnTicksLeft = turnTicksOf(battle);
  for (const unit of battle.units.values()) {
    expireBlock(battle, unit);
    ageStatuses(battle, unit);
  }
  beginTurn(battle.dealer, partyBonus(battle, 'energy'));
  battle.emit({ type: 'turnStarted', turn: state.turn });
  announceToParty(battle, 'turnStart');
}

export function advanceTurn(battle: Battle): void {
  battle.state.turnTicksLeft -= 1;
  if (battle.state.turnTicksLeft <= 0) startTurn(battle);
}
