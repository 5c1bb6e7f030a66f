import { CATALOGUE } from '../../src/content/catalogue';
import { tableOf } from '../../src/rules/core/table';
import type { DuelFoeDef, DuelSetup, Move } from '../../src/rules/duel/definitions';
import { applyCommand, createDuel } from '../../src/rules/duel/duel';
import type { Duel, DuelCommand } from '../../src/rules/duel/state';
import type { TrialsRun } from '../../src/rules/trials/definitions';
import { startRun } from '../../src/rules/trials/run';
import { deckOf } from './battle';

/** An enemy that repeats these moves, or that does nothing. */
export function foe(hp: number, ...pattern: Move[]): Omit<DuelFoeDef, 'id'> {
  return { hp, pattern: pattern.length > 0 ? pattern : [[]] };
}

/** A magician against the goblin pair. A card id ending in `+` is upgraded. */
export function duelSetup(deck: string[], own: Partial<DuelSetup> = {}): DuelSetup {
  return {
    seed: 'test',
    hero: { name: null, race_id: 'human', class_id: 'magician', job_id: null },
    hp: 70,
    maxHp: 70,
    deck: deckOf(deck),
    relics: [],
    encounterId: 'goblin_pair',
    ...own,
  };
}

/** The classes without their resources, so that a card does only what it says. */
export const PLAIN_CLASSES = tableOf(
  Object.values(CATALOGUE.classes).map((each) => ({ ...each, resource: undefined })),
);

/** A duel against made-up enemies, whose ids are 1, 2, 3 and 4. Only a hero that is named has its resource. */
export function duelOf(deck: string[], foes = [foe(100)], own: Partial<DuelSetup> = {}): Duel {
  const defs = foes.map((def, slot) => ({ ...def, id: `foe${slot}` }));
  const catalogue = {
    ...CATALOGUE,
    classes: own.hero ? CATALOGUE.classes : PLAIN_CLASSES,
    duelFoes: tableOf(defs),
    encounters: tableOf([{ id: 'test', tier: 'opening', land: 'forest', foes: defs } as const]),
  };
  return createDuel(catalogue, duelSetup(deck, { encounterId: 'test', ...own }));
}

/** Gives a command that must be accepted. */
export function command(duel: Duel, given: DuelCommand) {
  const outcome = applyCommand(duel, given);
  if (!outcome.ok) throw new Error(`${given.type} was refused: ${outcome.reason}`);
  return outcome.events;
}

export function held(duel: Duel, cardId: string) {
  return duel.state.piles.hand.find(({ card_id }) => card_id === cardId)!;
}

export function play(duel: Duel, cardId: string, targetId?: number) {
  return command(duel, { type: 'play', cardId: held(duel, cardId).id, targetId });
}

export const endTurn = (duel: Duel) => command(duel, { type: 'endTurn' });

export const foeHp = (duel: Duel) => duel.state.foes.map(({ hp }) => hp);

export function trialsRun(own: Partial<TrialsRun> = {}): TrialsRun {
  return { ...startRun(CATALOGUE, 'acorn', own.class_id ?? 'magician'), ...own };
}
