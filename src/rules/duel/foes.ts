// How enemies enter a duel, and how they leave it.
import { percentOf } from '../core/numbers';
import { lookup } from '../core/table';
import { createCombatant, isAlive } from '../effects/combatant';
import type { DuelCatalogue, FoeScale } from './definitions';
import { livingFoes, type DuelState, type Foe } from './state';
import { trickOf, type Trick } from './trickDefinitions';

const SLOTS = 4;

/** An enemy's tricks, with their clocks wound up. */
export function freshTricks(tricks: readonly Trick[] = []): Pick<Foe, 'tricks' | 'sleep' | 'fuse'> {
  const turnsOf = (kind: 'sleep' | 'fuse'): number => trickOf({ tricks }, kind)?.turns ?? 0;
  return { tricks, sleep: turnsOf('sleep'), fuse: turnsOf('fuse') };
}

export function createFoe(
  catalogue: DuelCatalogue,
  enemyId: string,
  id: number,
  scale: FoeScale,
): Foe {
  const { hp, perks, tricks } = lookup(catalogue.duelFoes, enemyId);
  return {
    enemyId,
    ...createCombatant(id, 'foe', Math.max(1, percentOf(hp, scale.hp))),
    ...freshTricks(tricks),
    powers: perks ? [{ origin: { kind: 'enemy', id: enemyId }, perks }] : [],
    step: 0,
    isDesperate: false,
    hitsTaken: 0,
    hpLost: 0,
    summonerId: null,
  };
}

export function freeSlots(state: DuelState): number {
  return SLOTS - livingFoes(state).length;
}

/** Newcomers take the slots of the dead, and then stand in front. They do not act in the turn under way. */
export function bringIn(
  catalogue: DuelCatalogue,
  state: DuelState,
  { enemyId, count }: { readonly enemyId: string; readonly count: number },
  summonerId: number | null,
): void {
  for (let made = 0; made < count && freeSlots(state) > 0; made += 1) {
    const id = Math.max(...state.foes.map((foe) => foe.id)) + 1;
    const foe = { ...createFoe(catalogue, enemyId, id, state.foeScale), step: made, summonerId };
    const vacant = state.foes.findIndex((each) => !isAlive(each));
    state.foes = vacant < 0 ? [foe, ...state.foes] : state.foes.with(vacant, foe);
  }
}

/** Those that it summoned leave with it, and what it splits into arrives. */
export function mourn(catalogue: DuelCatalogue, state: DuelState, fallen: Foe): void {
  for (const foe of state.foes) if (foe.summonerId === fallen.id) foe.hp = 0;
  const split = trickOf(fallen, 'split');
  if (split) bringIn(catalogue, state, split, fallen.summonerId);
}
