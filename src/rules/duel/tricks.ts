// What enemies' tricks do. `trickNotes.ts` says the same to the player.
import { percentOf } from '../core/numbers';
import { isAlive, type Combatant } from '../effects/combatant';
import type { Hit } from '../effects/host';
import type { CardKind, Operation } from '../effects/vocabulary';
import type { DuelCatalogue } from './definitions';
import { mourn } from './foes';
import type { DuelState, Foe } from './state';
import { TAKEN_PERCENT, trickOf } from './trickDefinitions';

function foeHitBy(state: DuelState, { target }: Hit<Combatant>): Foe | undefined {
  return target.side === 'foe' ? state.foes.find(({ id }) => id === target.id) : undefined;
}

function isAloft(foe: Foe): boolean {
  return foe.hitsTaken < (trickOf(foe, 'flight')?.hits ?? 0);
}

/** Whether what it has taken this turn costs it its move. */
export function isReeling(foe: Foe): boolean {
  const isDown = trickOf(foe, 'flight') !== undefined && !isAloft(foe);
  return isDown || foe.hpLost >= (trickOf(foe, 'stagger')?.hp ?? Infinity);
}

function isGuarded({ foes }: DuelState, foe: Foe): boolean {
  return foes.some((other) => other !== foe && isAlive(other) && trickOf(other, 'bodyguard'));
}

function softenAttack(state: DuelState, foe: Foe, damage: number): number {
  let left = damage;
  if (foe.sleep > 0) left = percentOf(left, TAKEN_PERCENT.sleep);
  if (isAloft(foe)) left = percentOf(left, TAKEN_PERCENT.flight);
  if (isGuarded(state, foe)) left = percentOf(left, TAKEN_PERCENT.bodyguard);
  return Math.max(Math.sign(damage), left - (trickOf(foe, 'plating')?.amount ?? 0));
}

/** A hit's damage once its victim's tricks have had their say. */
export function softened(state: DuelState, hit: Hit<Combatant>, damage: number): number {
  const foe = foeHitBy(state, hit);
  if (!foe || hit.source.id === foe.id) return damage;
  const left = hit.kind === 'attack' ? softenAttack(state, foe, damage) : damage;
  const composure = trickOf(foe, 'composure');
  if (!composure) return left;
  // In a preview the target is a copy, which has also lost what earlier parts of the card took.
  const lost = foe.hpLost + foe.hp - hit.target.hp;
  const block = hit.kind === 'poison' ? 0 : hit.target.block;
  return Math.min(left, block + Math.max(0, composure.hp - lost));
}

export function noteHit(
  catalogue: DuelCatalogue,
  state: DuelState,
  hit: Hit<Combatant>,
  hpLost: number,
): void {
  const foe = foeHitBy(state, hit);
  if (!foe) return;
  foe.hpLost += hpLost;
  if (hit.kind === 'attack') {
    foe.hitsTaken += 1;
    if (hpLost > 0) foe.sleep = 0;
  }
  if (!isAlive(foe)) mourn(catalogue, state, foe);
}

/** Runs its clocks on by a turn, and gives its move: none, its blast, or the usual one. */
export function takeTurn(foe: Foe, usual: readonly Operation[]): readonly Operation[] {
  if (foe.sleep > 0) {
    foe.sleep -= 1;
    return [];
  }
  const fuse = trickOf(foe, 'fuse');
  if (fuse && foe.fuse === 1) {
    foe.fuse = fuse.turns;
    return fuse.blast;
  }
  if (fuse) foe.fuse -= 1;
  foe.step += 1;
  return usual;
}

/** What it does about a card that the hero has just played. */
export function grudgeOf(foe: Foe, kind: CardKind, last: CardKind | null): readonly Operation[] {
  const grudge = trickOf(foe, 'grudge');
  if (!grudge || foe.sleep > 0) return [];
  return kind === (grudge.against === 'repeat' ? last : grudge.against) ? grudge.effects : [];
}
