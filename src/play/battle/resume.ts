import { CATALOGUE } from '../../content/catalogue';
import { RULES_HASH } from '../../content/rulesHash';
import type { Battle } from '../../rules/battle/battle';
import type { BattleSetup } from '../../rules/battle/setup';
import {
  applyCommand,
  createBattle,
  isTimeStopped,
  stepBattle,
} from '../../rules/battle/simulation';
import { hashOf } from '../../rules/core/hash';
import type { BattleJournal } from '../../save/battleJournal';
import type { Reading } from '../../save/slot';

/** How a battle came to be on the field. The last two are restarts, which the player is told of. */
export type Opening = 'fresh' | 'resumed' | 'otherRules' | 'unreadable';

interface OpenedBattle {
  readonly battle: Battle;
  readonly commands: BattleJournal['commands'];
  readonly opening: Opening;
}

function reaches(battle: Battle, tick: number): boolean {
  while (battle.state.tick < tick && !isTimeStopped(battle)) stepBattle(battle);
  return battle.state.tick === tick;
}

/** The battle as the journal left it, unless these rules play it differently. */
function replay(setup: BattleSetup, journal: BattleJournal): Battle | undefined {
  const battle = createBattle(CATALOGUE, setup);
  const isFaithful = journal.commands.every(
    ({ tick, command }) => reaches(battle, tick) && applyCommand(battle, command).ok,
  );
  return isFaithful && reaches(battle, journal.tick) ? battle : undefined;
}

export function resumeBattle(setup: BattleSetup, reading: Reading<BattleJournal>): OpenedBattle {
  const restart = (opening: Opening): OpenedBattle => ({
    battle: createBattle(CATALOGUE, setup),
    commands: [],
    opening,
  });
  if (reading.status === 'missing') return restart('fresh');
  if (reading.status === 'unreadable') return restart('unreadable');
  const journal = reading.value;
  if (journal.rules_hash !== RULES_HASH) return restart('otherRules');
  if (journal.setup_hash !== hashOf(setup)) return restart('fresh');
  const battle = replay(setup, journal);
  if (!battle) return restart('otherRules');
  return { battle, commands: journal.commands, opening: 'resumed' };
}
