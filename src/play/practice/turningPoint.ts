import { BattleTape } from '../../replay/battleTape';
import type { Moment } from '../../replay/bookmark';
import type { BattleStep, DuelStep } from '../../replay/steps';
import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import type { Catalogue } from '../../rules/catalogue';
import { sumOf } from '../../rules/core/numbers';
import { applyCommand, createDuel } from '../../rules/duel/duel';

/** A fight has turned once this share of what the player began with is gone for good. */
const SOUND_SHARE = 2 / 3;
/** Time to look round and to change something. */
const LEAD_TICKS = ticksOf(12);

/** What must not run out: the wagon or the lives, and the party where the fallen stay down. */
function reservesOf({ setup, state }: Battle): number[] {
  const party = sumOf(state.heroes, ({ hp }) => hp);
  return setup.respawnSeconds === null ? [state.base.hp, party] : [state.base.hp];
}

function inBattle(catalogue: Catalogue, { setup, record }: BattleStep): Moment {
  const tape = BattleTape.open(catalogue, structuredClone(setup), record);
  const sound = reservesOf(tape.battle).map((reserve) => reserve * SOUND_SHARE);
  let lastSound = 0;
  for (let tick = 0; tick < record.ticks && tape.windTo(tick); tick += ticksOf(1)) {
    const isSound = reservesOf(tape.battle).every((left, index) => left >= (sound[index] ?? 0));
    if (isSound) lastSound = tick;
  }
  const tick = Math.max(0, lastSound - LEAD_TICKS);
  return { tick, given: record.commands.filter((logged) => logged.tick < tick).length };
}

/** The start of the turn before the last one that the hero began in good health. */
function inDuel(catalogue: Catalogue, { setup, record }: DuelStep): Moment {
  const duel = createDuel(catalogue, setup);
  const turnStarts = [0];
  let lastSound = 0;
  for (const { command } of record) {
    applyCommand(duel, command);
    if (command.type !== 'endTurn' || duel.state.result) continue;
    if (duel.state.hero.hp >= setup.hp * SOUND_SHARE) lastSound = turnStarts.length;
    turnStarts.push(duel.log.length);
  }
  return { tick: 0, given: turnStarts[lastSound - 1] ?? 0 };
}

/** A little before a lost fight went wrong. */
export function turningPointOf(catalogue: Catalogue, fight: BattleStep | DuelStep): Moment {
  return fight.kind === 'battle' ? inBattle(catalogue, fight) : inDuel(catalogue, fight);
}
