import { BattleTape } from '../../replay/battleTape';
import type { BattleReel, ShownBattle } from '../../replay/rulebook';
import type { BattleStep } from '../../replay/steps';
import type { Battle } from '../../rules/battle/battle';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import { applyCommand, stepBattle } from '../../rules/battle/simulation';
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
    result: () => resultView(battle),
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
      return due && { words: wordsFor(battle, due), offer: due.type === 'pick' ? due.offer : null };
    },
    advance() {
      const { due } = tape;
      if (!due) return stepBattle(battle);
      tape.markGiven();
      const outcome = applyCommand(battle, due);
      return outcome.ok ? outcome.events : [];
    },
    windTo: (tick) => void tape.windTo(Math.min(tick, record.ticks)),
  };
}

export function shownBattle(catalogue: BattleCatalogue, step: BattleStep): ShownBattle {
  const { title, victory, waveTicks, record } = step;
  const towerIds = record.commands.flatMap(({ command }) =>
    'towerId' in command ? command.towerId : [],
  );
  const open = (): BattleReel => reelOf(catalogue, step);
  return { kind: 'battle', title, victory, waveTicks, ticks: record.ticks, towerIds, open };
}
