import { duelAfter } from '../../replay/fights';
import type { DuelReel, ShownDuel } from '../../replay/rulebook';
import type { DuelStep } from '../../replay/steps';
import { lookup } from '../../rules/core/table';
import type { DuelCatalogue } from '../../rules/duel/definitions';
import type { DuelCommand } from '../../rules/duel/state';
import type { Combatant } from '../../rules/effects/combatant';
import { describeTraits, printedReader } from '../../rules/effects/describe';
import { DUEL_WORDING } from '../../rules/effects/sharedOperations';
import type { DuelScene, ScenePower } from '../../scene/duel';
import { applyInBeats } from '../duel/beats';
import { viewOf, type DuelView } from '../duel/duelView';

function powersOf({ powers }: Combatant): ScenePower[] {
  const reader = printedReader(DUEL_WORDING);
  return powers.map(({ origin, traits }) => ({ origin, effects: describeTraits(traits, reader) }));
}

function sceneOf(view: DuelView): DuelScene {
  return {
    ...view,
    hero: { ...view.hero, powers: powersOf(view.hero) },
    foes: view.foes.map((foe) => ({ ...foe, powers: powersOf(foe) })),
  };
}

function reelOf({ setup, record }: DuelStep, given: number): DuelReel {
  const duel = duelAfter(setup, record.slice(0, given));
  return {
    scene: () => sceneOf(viewOf(duel)),
    advance() {
      const next = record[duel.log.length];
      const outcome = next && applyInBeats(duel, next.command);
      return outcome?.ok
        ? outcome.beats.map((beat) => ({ ...beat, view: sceneOf(beat.view) }))
        : [];
    },
  };
}

function moveOf(command: DuelCommand): ShownDuel['moves'][number] {
  if (command.type !== 'play') return { endsTurn: command.type === 'endTurn' };
  return { endsTurn: false, cardId: command.cardId, targetId: command.targetId };
}

export function shownDuel(catalogue: DuelCatalogue, step: DuelStep): ShownDuel {
  const { title, victory, turns, setup, record } = step;
  return {
    kind: 'duel',
    title,
    victory,
    turns,
    land: lookup(catalogue.encounters, setup.encounterId).land,
    hero: setup.hero,
    moves: record.map(({ command }) => moveOf(command)),
    open: (given) => reelOf(step, given),
  };
}
