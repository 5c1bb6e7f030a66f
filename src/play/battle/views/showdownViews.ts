import type { Battle } from '../../../rules/battle/battle';
import { describePower } from '../../../rules/battle/bosses/describePower';
import { unbrokenPowersOf, waitOf } from '../../../rules/battle/bosses/powers';
import { ticksOf } from '../../../rules/battle/clock';
import { ownerReader } from '../../../rules/battle/orders/cardPreviews';
import { possibleChallengers } from '../../../rules/battle/showdown/challenge';
import { guardStrengthOf, hasGuard, reelingBoss } from '../../../rules/battle/showdown/guard';
import type { Enemy } from '../../../rules/battle/units';
import { clamp, distanceSquared } from '../../../rules/core/geometry';
import { lowestBy, sumOf } from '../../../rules/core/numbers';
import type { Phrase } from '../../../rules/core/phrase';
import { copyState } from '../../../rules/duel/copyState';
import { applyCommand } from '../../../rules/duel/duel';
import { intentsOf } from '../../../rules/duel/previews';
import type { Duel } from '../../../rules/duel/state';
import { isAlive } from '../../../rules/effects/combatant';
import { describeOperations, printedReader } from '../../../rules/effects/describe';
import { DUEL_WORDING } from '../../../rules/effects/sharedOperations';
import type { Operation } from '../../../rules/effects/vocabulary';
import { ENDLESS_HP } from '../../../rules/showdown/goal';
import { breakablePowers, duelOf, prizeOf } from '../../../rules/showdown/showdown';
import { movesOf, rivalsOf } from '../../../rules/showdown/terms';
import type { SceneIntentPart } from '../../../scene/duel';
import type { SceneGuard, SceneShowdown } from '../../../scene/showdown';
import { applyInBeats } from '../../duel/beats';
import { viewOf, type DuelView } from '../../duel/duelView';
import { lookOf, type Look } from '../../../rules/heroes/look';

export function guardView(battle: Battle): SceneGuard | null {
  const { enemies, guard } = battle.state;
  const boss = enemies.find((enemy) => isAlive(enemy) && hasGuard(battle, enemy));
  if (!boss) return null;
  const { cardWear, glory } = battle.catalogue.showdownTuning;
  const worn = Math.floor((guard.wear * 100) / guardStrengthOf(battle, boss));
  return {
    left: guard.broken ? 0 : 100 - worn,
    isReeling: reelingBoss(battle) !== undefined,
    cardWear,
    glory,
  };
}

export interface ChallengerView {
  readonly unitId: number;
  readonly name: string;
  readonly look: Look;
  readonly hp: number;
  readonly maxHp: number;
}

export interface ChallengeView {
  readonly heroes: readonly ChallengerView[];
  readonly nearestId: number | undefined;
  /** The hero who is on the way. */
  readonly challengerId: number | null;
  /** How much of the time to take it is left, in percent. */
  readonly timeLeft: number;
}

/** The challenge that can be made now, if anyone is left to make it. */
export function challengeView(battle: Battle): ChallengeView | null {
  const boss = reelingBoss(battle);
  const heroes = boss ? possibleChallengers(battle) : [];
  const { guard, tick, result } = battle.state;
  if (!boss || heroes.length === 0 || result) return null;
  const reelTicks = ticksOf(battle.catalogue.showdownTuning.reelSeconds);
  return {
    heroes: heroes.map((unit) => {
      const { id, hero, hp, maxHp } = unit;
      return { unitId: id, name: hero.hero_display_name, look: lookOf(unit.hero), hp, maxHp };
    }),
    nearestId: lowestBy(heroes, (hero) => distanceSquared(hero, boss))?.id,
    challengerId: guard.challengerId,
    timeLeft: clamp(Math.round(((guard.reelsUntil - tick) * 100) / reelTicks), 0, 100),
  };
}

/** The boss's intent in each turn still to come, if the hero played nothing more and nobody fell. */
function intentsByTurn(actual: Duel): Map<number, readonly SceneIntentPart[]> {
  const duel = { ...actual, state: copyState(actual.state), log: [] };
  const intents = new Map<number, readonly SceneIntentPart[]>();
  for (const unit of [duel.state.hero, ...duel.state.foes]) unit.hp = ENDLESS_HP;
  while (!duel.state.result) {
    intents.set(duel.state.turn, intentsOf(duel)[0]?.parts ?? []);
    applyCommand(duel, { type: 'endTurn' });
  }
  return intents;
}

function growthPerCard(operation: Operation): number {
  const bonus = operation.op === 'attack' ? operation.bonus : undefined;
  return bonus?.per === 'cardsPlayed' ? bonus.each : 0;
}

function powerText(battle: Battle, boss: Enemy, powerId: string): Phrase[] {
  const reader = ownerReader(battle, boss.id);
  return unbrokenPowersOf(battle, boss)
    .filter(({ id }) => id === powerId)
    .flatMap((power) => describePower(power, reader, waitOf(battle, boss, power)));
}

export function showdownView(battle: Battle): SceneShowdown<DuelView> | null {
  const { showdown } = battle.state;
  if (!showdown) return null;
  const { parry, glory, stunSeconds } = battle.catalogue.showdownTuning;
  const { boss } = rivalsOf(battle, showdown);
  const lastMove = showdown.moves.at(-1);
  const duel = duelOf(battle, showdown, Math.max(0, showdown.moves.length - 1));
  const outcome = lastMove && applyInBeats(duel, lastMove);
  const intents = intentsByTurn(duel);
  return {
    hero: duel.setup.hero,
    bossId: boss.defId,
    bossPhase: boss.phase,
    place: { x: boss.x, y: boss.y },
    plan: movesOf(battle, boss).map(({ powerId, isBroken, effects }, index) => ({
      powerId,
      isBroken,
      power: powerText(battle, boss, powerId),
      perCard: sumOf(effects, growthPerCard),
      parts: intents.get(index + 1) ?? [],
    })),
    parry: describeOperations(parry, printedReader(DUEL_WORDING)),
    prize: prizeOf(battle, showdown),
    glory,
    breakable: breakablePowers(battle, showdown),
    stunSeconds: stunSeconds.hero,
    duel: viewOf(duel),
    moves: showdown.moves.length,
    beats: outcome?.ok ? outcome.beats : [],
  };
}
