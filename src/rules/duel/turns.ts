import { beginTurn, endTurn } from '../cards/dealer';
import { lookup } from '../core/table';
import { isAlive, isWounded, type Combatant } from '../effects/combatant';
import { holds } from '../effects/conditions';
import { tickHealing } from '../effects/healing';
import { tickStatuses } from '../effects/hits';
import type { Cast } from '../effects/host';
import { announce, enqueue, settle } from '../effects/queue';
import { ageStatuses, expireBlock, spendStack } from '../effects/stacks';
import type { CardKind, Operation } from '../effects/vocabulary';
import type { DuelCatalogue, Move } from './definitions';
import type { DuelHost } from './host';
import { livingFoes, type DuelState, type Foe } from './state';
import { freeSlots, freshTricks } from './foes';
import { grudgeOf, isReeling, takeTurn } from './tricks';

export function isDecided(state: DuelState): boolean {
  return !isAlive(state.hero) || livingFoes(state).length === 0;
}

function nextMoveOf(catalogue: DuelCatalogue, foe: Foe): Move {
  const { pattern, desperate = pattern } = lookup(catalogue.duelFoes, foe.enemyId);
  const moves = foe.isDesperate ? desperate : pattern;
  return moves[foe.step % moves.length] ?? [];
}

export function castBy(foe: Foe, state: DuelState): Cast<Combatant> {
  return { source: foe, target: state.hero, origin: { kind: 'enemy', id: foe.enemyId } };
}

function sufferStatuses(host: DuelHost, unit: Combatant): void {
  tickStatuses(host, unit, () => host.emit({ type: 'poisonActed', targetId: unit.id }));
  if (isAlive(unit)) tickHealing(host, unit);
  settle(host);
}

/** An enemy changes its ways only between turns, so an intent that was shown is kept. */
function prepare(host: DuelHost, foe: Foe): void {
  const { catalogue, state } = host;
  const { furyAfterTurn, furyStrength } = catalogue.duelTuning;
  const { desperate, desperateTricks } = lookup(catalogue.duelFoes, foe.enemyId);
  foe.hitsTaken = 0;
  foe.hpLost = 0;
  if (!foe.isDesperate && (isWounded(foe) || state.terms?.foesDesperate) && desperate) {
    if (desperateTricks) Object.assign(foe, freshTricks(desperateTricks));
    foe.isDesperate = true;
    foe.step = 0;
  }
  if (state.turn > (state.terms?.foesGrowAfter ?? Infinity)) {
    enqueue(host, [{ op: 'status', status: 'strength', amount: 1 }], castBy(foe, state));
  }
  if (state.turn > furyAfterTurn) {
    enqueue(host, [{ op: 'status', status: 'strength', amount: furyStrength }], castBy(foe, state));
  }
}

export function startHeroTurn(host: DuelHost): void {
  const { state } = host;
  const { hero } = state;
  sufferStatuses(host, hero);
  if (isDecided(state)) return;
  host.emit({ type: 'turnStarted', turn: state.turn + 1 });
  state.turn += 1;
  state.lastKind = null;
  expireBlock(host, hero);
  beginTurn(host.dealer, host.modifiersOf(hero).energy ?? 0);
  for (const foe of livingFoes(state)) prepare(host, foe);
  if (state.turn === 1) {
    for (const source of [hero, ...state.foes]) announce(host, 'fightStart', { source });
  }
  announce(host, 'turnStart', { source: hero });
  settle(host);
}

/** The enemies that hold a grudge answer a card that the hero has played. */
export function answerCard(host: DuelHost, kind: CardKind): void {
  const { state } = host;
  for (const foe of livingFoes(state)) {
    enqueue(host, grudgeOf(foe, kind, state.lastKind), castBy(foe, state));
  }
  state.lastKind = kind;
  settle(host);
}

/**
 * The enemies act one after another. `foresee` is told of each part of a move just before it is
 * carried out, which is how intents come to know their real numbers.
 */
export function playFoesTurn(
  host: DuelHost,
  foresee?: (foe: Foe, operation: Operation) => void,
): void {
  const { state } = host;
  host.emit({ type: 'turnEnded' });
  endTurn(host.dealer, 'goes');
  settle(host);
  // All at once, so that block given to an ally further back is not lost as that ally acts.
  for (const foe of state.foes) expireBlock(host, foe);
  for (const foe of state.foes) {
    if (isDecided(state)) return;
    if (isAlive(foe)) sufferStatuses(host, foe);
    if (!isAlive(foe) || isDecided(state)) continue;
    host.emit({ type: 'foeActed', sourceId: foe.id });
    const move = takeTurn(foe, nextMoveOf(host.catalogue, foe));
    if (foe.statuses.frozen > 0) {
      spendStack(host, foe, 'frozen');
      continue;
    }
    if (isReeling(foe)) continue;
    for (const operation of move) {
      if (operation.op === 'summon' && freeSlots(state) === 0) continue;
      if (!isAlive(foe) || isDecided(state)) break;
      const cast = castBy(foe, state);
      if (!holds(operation.when, cast, host)) continue;
      foresee?.(foe, operation);
      enqueue(host, [operation], cast);
      settle(host);
    }
  }
  for (const unit of [state.hero, ...state.foes]) ageStatuses(host, unit);
}
