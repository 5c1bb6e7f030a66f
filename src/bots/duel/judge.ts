import { burdensIn } from '../../rules/cards/making';
import { sumOf } from '../../rules/core/numbers';
import { remembered } from '../../rules/core/remembered';
import { lookup } from '../../rules/core/table';
import { copyState } from '../../rules/duel/copyState';
import { createHost } from '../../rules/duel/host';
import { livingFoes, type Duel, type Foe } from '../../rules/duel/state';
import { isDecided, playFoesTurn } from '../../rules/duel/turns';
import { isAlive, type Combatant } from '../../rules/effects/combatant';
import {
  STATUS_RULES,
  STATUSES,
  statusesWith,
  type StatusEffect,
  type StatusRule,
} from '../../rules/effects/statuses';
import type { Perks } from '../../rules/effects/vocabulary';
import { statusWorthOf } from '../worth/statusWorth';
import { USUAL_BUILD } from './build';
import { worthPerTurn } from './cardWorth';
import { trickOf } from '../../rules/duel/trickDefinitions';

/** What things are worth, in points of the hero's HP. */
const WORTH = {
  victory: 1000,
  foeHp: 0.48,
  foeStanding: 5,
  /** Each wound or curse that is still in the piles. */
  burden: 3,
  /** It pays again on every turn that the duel is expected to last. */
  power: 0.35,
  keptBlock: 0.7,
};

/** The summoned leave with their summoner, so their HP need not all be taken. */
const SUMMONED_SHARE = 0.6;
const DAMAGE_PER_TURN = 18;
/** Above this, a longer duel would pay more than hurting the enemy does, and it would never finish one. */
const MOST_LASTING = 1.8 * WORTH.foeHp * DAMAGE_PER_TURN;
const TICKS_FORESEEN = 4;
/** Two sides that hoard dodges never land a blow, so after this it wears the enemy's down. */
const STALEMATE_TURNS = 40;

type Weights = readonly StatusEffect<number>[];

function heldWorthOf(isCounted: (rule: StatusRule) => boolean): Weights {
  const counted = STATUSES.filter((status) => isCounted(STATUS_RULES[status]));
  return counted.map((status) => ({ status, value: statusWorthOf(status).held }));
}

const LASTING_BOONS = heldWorthOf(({ isHarmful, fades }) => !isHarmful && fades === 'never');
const FADING_BOONS = heldWorthOf(({ isHarmful, fades }) => !isHarmful && fades !== 'never');
const HIT_CANCELLERS = heldWorthOf(({ cancelsHit }) => cancelsHit === true);
/** Those that tick are counted as HP that is already lost. */
const HINDRANCES = heldWorthOf((rule) => rule.isHarmful && !rule.tickDamagePerStack);
const TICKING = statusesWith('tickDamagePerStack');
const KEEPING_BLOCK = statusesWith('keepsBlock');

const appraisalOf = remembered((perks: Perks) => ({ perTurn: worthPerTurn(perks, USUAL_BUILD) }));

function weigh({ statuses }: Combatant, weights: Weights): number {
  return sumOf(weights, ({ status, value }) => statuses[status] * value);
}

function hpAfterTicks({ hp, statuses }: Foe): number {
  const lost = sumOf(TICKING, ({ status, value }) => {
    // It loses a stack at each tick.
    const ticks = Math.min(statuses[status], TICKS_FORESEEN);
    return value * (ticks * statuses[status] - (ticks * (ticks - 1)) / 2);
  });
  return Math.max(0, hp - lost);
}

/** The HP of what it will split into, and of their standing, so that its death is no setback. */
function hpToCome({ duelFoes }: Duel['catalogue'], foe: Foe): number {
  const split = trickOf(foe, 'split');
  if (!split) return 0;
  return split.count * (lookup(duelFoes, split.enemyId).hp + WORTH.foeStanding / WORTH.foeHp);
}

/** How well off the hero would be after ending the turn now and taking the intents on show. */
export function judge({ catalogue, state: now }: Duel): number {
  const state = copyState(now);
  const host = createHost(catalogue, state);
  if (!isDecided(state)) playFoesTurn(host);
  const { hero } = state;
  const foes = livingFoes(state);
  if (!isAlive(hero)) return -WORTH.victory - sumOf(foes, hpAfterTicks);
  if (foes.length === 0) return WORTH.victory + hero.hp;

  const foeHp = sumOf(
    foes,
    (foe) => hpAfterTicks(foe) * (foe.summonerId === null ? 1 : SUMMONED_SHARE),
  );
  const powers = sumOf(hero.powers, ({ perks }) => appraisalOf(perks).perTurn);
  const lasting = weigh(hero, LASTING_BOONS) + powers * WORTH.power;
  const isBlockKept = KEEPING_BLOCK.some(({ status }) => hero.statuses[status] > 0);
  const hindrance = sumOf(foes, (foe) => weigh(foe, HINDRANCES));
  const hoarded =
    state.turn > STALEMATE_TURNS ? sumOf(foes, (foe) => weigh(foe, HIT_CANCELLERS)) : 0;
  const startingHp = sumOf(now.foes, ({ maxHp }) => maxHp);
  const turnsLeft = (foeHp + startingHp) / 2 / DAMAGE_PER_TURN;
  return (
    hero.hp +
    (isBlockKept ? Math.min(hero.block, hero.maxHp / 2) * WORTH.keptBlock : 0) +
    Math.min(lasting, MOST_LASTING) * turnsLeft +
    weigh(hero, FADING_BOONS) -
    burdensIn(host.dealer) * WORTH.burden -
    hoarded +
    hindrance -
    (foeHp + sumOf(foes, (foe) => hpToCome(catalogue, foe))) * WORTH.foeHp -
    foes.length * WORTH.foeStanding
  );
}
