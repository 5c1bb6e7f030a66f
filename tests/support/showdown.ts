import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { TICKS_PER_COMMAND } from '../../src/bots/battle/playBattle';
import { CATALOGUE } from '../../src/content/catalogue';
import type { BattleSession } from '../../src/play/battle/session';
import { challengeView } from '../../src/play/battle/views/showdownViews';
import type { BattleSetup } from '../../src/rules/battle/setup';
import type { Duel } from '../../src/rules/duel/state';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { heroesOf } from '../../src/rules/expedition/party';
import { reconcile } from '../../src/rules/expedition/reconcile';
import { gainExp } from '../../src/rules/heroes/hero';
import { bestLines, promiseOf, turnsFrom, type Line } from '../../src/rules/showdown/search';
import { duelOf } from '../../src/rules/showdown/showdown';
import { heroEntry, setupOf, tile, wave } from './battle';
import { edited, reach } from './expedition';

export function starter(kind: string, at = tile(17, 11)) {
  return heroEntry(kind, at, [...CATALOGUE.classes[kind.split(':')[1]!]!.startingDeck], 8);
}

/** Two heroes with their first decks, against a boss that barely hurts them on the field. */
export function bossSetup(own: Partial<BattleSetup> = {}, bossId = 'ogre_king'): BattleSetup {
  return setupOf({
    waves: [wave([{ enemyId: bossId }], { boss: true })],
    heroes: [starter('human:warrior'), starter('elf:archer', tile(18, 13))],
    enemyScale: { hp: 100, damage: 10, gold: 100, exp: 100 },
    cards: { tactics: [], relicPool: [] },
    ...own,
  });
}

/** Has a skilled bot fight until the boss can be challenged. */
export function fightToReel(session: BattleSession) {
  const { battle } = session;
  const policy = wagonPolicy('skilled', battle.setup.seed, { without: 'showdowns' });
  while (!challengeView(battle)) {
    if (battle.state.result) throw new Error('The battle ended with the guard unbroken');
    const command = policy(battle);
    if (command) session.send(command);
    session.runTo(battle.state.tick + TICKS_PER_COMMAND);
  }
}

export function fightToShowdown(session: BattleSession, place = 0) {
  const { state } = session.battle;
  fightToReel(session);
  session.send({ type: 'challenge', unitId: state.heroes[place]!.id });
  while (!state.showdown && state.guard.challengerId !== null) {
    if (state.pick) session.send({ type: 'pick', offer: null });
    session.runTo(state.tick + 1);
  }
  if (!state.showdown) throw new Error('The challenger never arrived');
}

/** The moves that win, found by looking at the draws, which the bot may not do. */
function winningMoves(duel: Duel) {
  let lines: Line[] = [{ duel, commands: [] }];
  while (lines.length > 0) {
    const longer = lines.flatMap(({ duel: before, commands }) =>
      turnsFrom(before).map((turn) => ({ ...turn, commands: [...commands, ...turn.commands] })),
    );
    const won = longer.find((line) => line.duel.state.result === 'won');
    if (won) return won.commands;
    const open = longer.filter((line) => !line.duel.state.result);
    lines = bestLines(open, (line) => promiseOf(line.duel), 8);
  }
  throw new Error('The showdown cannot be won');
}

/** Plays the open showdown until it is decided: to a win, or by doing nothing. */
export function decideShowdown(session: BattleSession, how: 'well' | 'idly') {
  const { battle } = session;
  const duel = () => duelOf(battle, battle.state.showdown!);
  const moves = how === 'well' ? winningMoves(duel()) : [];
  for (const move of moves) session.send({ type: 'showdownMove', move });
  while (!duel().state.result) session.send({ type: 'showdownMove', move: { type: 'endTurn' } });
}

export function winShowdown(session: BattleSession) {
  fightToShowdown(session);
  decideShowdown(session, 'well');
}

/** A run at a boss's battle, as loading will leave it, with a party that can stand up to it. */
export function beforeBoss(
  isWanted: (enemyId: string) => boolean = (id) => id in CATALOGUE.showdowns,
) {
  const run = reach('battle', (each) =>
    battleSetupOf(CATALOGUE, each).waves.some(({ entries }) =>
      entries.some(({ enemyId }) => isWanted(enemyId)),
    ),
  );
  const seasoned = edited(run, (copy) => {
    Object.assign(copy.run_state.core_state, { max_health: 9000, current_health: 9000 });
    for (const hero of heroesOf(copy)) gainExp(CATALOGUE, hero, 1500);
  });
  return reconcile(CATALOGUE, seasoned);
}
