import { BattleTape } from '../../replay/battleTape';
import type { BattleReel, ShownBattle, ShownOrder } from '../../replay/rulebook';
import type { BattleStep } from '../../replay/steps';
import type { Battle } from '../../rules/battle/battle';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import { stepBattle } from '../../rules/battle/simulation';
import { applyFieldCommand, type FieldCommand } from '../../rules/showdown/commands';
import type { SceneHand, ScenePanels } from '../../scene/panels';
import { fieldSceneOf } from '../battle/fieldScene';
import { handView, pickView, turnView } from '../battle/views/cardViews';
import {
  mutationsView,
  relicsView,
  resultView,
  roundView,
  standingView,
} from '../battle/views/progressViews';
import { showdownView } from '../battle/views/showdownViews';
import { partyView } from '../battle/views/unitViews';
import { wordsFor } from './orders';

function handOf(battle: Battle): SceneHand | null {
  if (!battle.setup.cards) return null;
  const { energy, maxEnergy } = turnView(battle);
  return { energy, maxEnergy, cards: handView(battle) };
}

function panelsOf(battle: Battle): ScenePanels {
  return {
    standing: () => standingView(battle),
    round: () => roundView(battle),
    mutations: () => mutationsView(battle),
    relics: () => relicsView(battle),
    party: () => partyView(battle),
    hand: () => handOf(battle),
    pick: () => pickView(battle),
    showdown: () => showdownView(battle),
    result: () => resultView(battle),
  };
}

/** A showdown takes no time in the rules, so each of its commands is held back to be seen. */
const SHOWDOWN_WAIT_MS = { entrance: 2800, card: 1100, bossTurn: 3000, outcome: 2800 };

function waitBefore({ state }: Battle, command: FieldCommand): number | undefined {
  if (!state.showdown) return undefined;
  const last = state.showdown.moves.at(-1);
  if (!last) return SHOWDOWN_WAIT_MS.entrance;
  const shown = last.type === 'play' ? SHOWDOWN_WAIT_MS.card : SHOWDOWN_WAIT_MS.bossTurn;
  return command.type === 'showdownMove' ? shown : shown + SHOWDOWN_WAIT_MS.outcome;
}

function shownOrder(battle: Battle, command: FieldCommand): ShownOrder {
  return {
    words: wordsFor(battle, command),
    offer: command.type === 'pick' ? command.offer : null,
    waitMs: waitBefore(battle, command),
    breaks: command.type === 'endShowdown' ? (command.powerId ?? undefined) : undefined,
  };
}

function reelOf(catalogue: BattleCatalogue, { setup, record }: BattleStep): BattleReel {
  const tape = BattleTape.open(catalogue, structuredClone(setup), record);
  const { battle } = tape;
  return {
    scene: fieldSceneOf(battle),
    panels: panelsOf(battle),
    due() {
      const { due } = tape;
      return due && shownOrder(battle, due);
    },
    advance() {
      const { due } = tape;
      if (!due) return stepBattle(battle);
      tape.markGiven();
      const outcome = applyFieldCommand(battle, due);
      return outcome.ok ? outcome.events : [];
    },
    windTo: (tick) => void tape.windTo(Math.min(tick, record.ticks)),
    given: () => tape.given,
  };
}

export function shownBattle(catalogue: BattleCatalogue, step: BattleStep): ShownBattle {
  const { title, victory, waveTicks, setup, record } = step;
  const towerIds = record.commands.flatMap(({ command }) =>
    'towerId' in command ? command.towerId : [],
  );
  const open = (): BattleReel => reelOf(catalogue, step);
  const { ticks } = record;
  return {
    kind: 'battle',
    battleKind: setup.kind,
    title,
    victory,
    waveTicks,
    ticks,
    towerIds,
    original: step,
    open,
  };
}
