import { duelAfter } from '../../replay/fights';
import type { DuelReel, ShownDuel } from '../../replay/rulebook';
import type { DuelStep } from '../../replay/steps';
import type { Catalogue } from '../../rules/catalogue';
import { encounterOf } from '../../rules/duel/definitions';
import type { DuelCommand } from '../../rules/duel/state';
import { applyInBeats } from '../duel/beats';
import { viewOf } from '../duel/duelView';

function reelOf(catalogue: Catalogue, { setup, record }: DuelStep, given: number): DuelReel {
  const duel = duelAfter(catalogue, setup, record.slice(0, given));
  return {
    scene: () => viewOf(duel),
    advance() {
      const next = record[duel.log.length];
      const outcome = next && applyInBeats(duel, next.command);
      return outcome?.ok ? outcome.beats : [];
    },
  };
}

function moveOf(command: DuelCommand): ShownDuel['moves'][number] {
  if (command.type !== 'play') return { endsTurn: command.type === 'endTurn' };
  return { endsTurn: false, cardId: command.cardId, targetId: command.targetId };
}

export function shownDuel(catalogue: Catalogue, step: DuelStep): ShownDuel {
  const { title, victory, turns, setup, record } = step;
  return {
    kind: 'duel',
    title,
    victory,
    turns,
    land: encounterOf(catalogue, setup).land,
    hero: setup.hero,
    moves: record.map(({ command }) => moveOf(command)),
    original: step,
    open: (given) => reelOf(catalogue, step, given),
  };
}
