import { sumOf } from '../../rules/core/numbers';
import { createHost } from '../../rules/duel/host';
import { livingFoes, type Duel, type Foe } from '../../rules/duel/state';
import { isDecided, playFoesTurn } from '../../rules/duel/turns';
import { isAlive } from '../../rules/effects/combatant';
import { USUAL_BUILD } from './build';
import { worthPerTurn } from './cardWorth';
import { copyState } from './copyState';

/** What things are worth, in points of the hero's HP. */
const WORTH = {
  victory: 1000,
  foeHp: 0.48,
  foeStanding: 5,
  foeStatus: 1.2,
  dodge: 5,
  focus: 5,
  // These three pay again on every turn that the duel is expected to last.
  strength: 0.8,
  thorns: 0.6,
  power: 0.35,
};

const DAMAGE_PER_TURN = 18;
/** Above this, a longer duel would pay more than hurting the enemy does, and it would never finish one. */
const MOST_LASTING = 1.8 * WORTH.foeHp * DAMAGE_PER_TURN;
const POISON_HORIZON = 4;
/** Two sides that hoard dodges never land a blow, so after this it wears the enemy's down. */
const STALEMATE_TURNS = 40;

function hpAfterPoison({ hp, statuses: { poison } }: Foe): number {
  const ticks = Math.min(poison, POISON_HORIZON);
  return Math.max(0, hp - ticks * poison + (ticks * (ticks - 1)) / 2);
}

/** How well off the hero would be after ending the turn now and taking the intents on show. */
export function judge({ catalogue, state: now }: Duel): number {
  const state = copyState(now);
  if (!isDecided(state)) playFoesTurn(createHost(catalogue, state));
  const { hero } = state;
  const foes = livingFoes(state);
  if (!isAlive(hero)) return -WORTH.victory - sumOf(foes, hpAfterPoison);
  if (foes.length === 0) return WORTH.victory + hero.hp;

  const foeHp = sumOf(foes, hpAfterPoison);
  const { strength, thorns, dodge, focus } = hero.statuses;
  const powers = sumOf(hero.powers, ({ traits }) => worthPerTurn(traits, USUAL_BUILD));
  const lasting = strength * WORTH.strength + thorns * WORTH.thorns + powers * WORTH.power;
  const hindrance = sumOf(foes, ({ statuses }) => statuses.weak + statuses.vulnerable);
  const hoarded = state.turn > STALEMATE_TURNS ? sumOf(foes, (foe) => foe.statuses.dodge) : 0;
  const startingHp = sumOf(now.foes, ({ maxHp }) => maxHp);
  const turnsLeft = (foeHp + startingHp) / 2 / DAMAGE_PER_TURN;
  return (
    hero.hp +
    Math.min(lasting, MOST_LASTING) * turnsLeft +
    (dodge - hoarded) * WORTH.dodge +
    focus * WORTH.focus +
    hindrance * WORTH.foeStatus -
    foeHp * WORTH.foeHp -
    foes.length * WORTH.foeStanding
  );
}
