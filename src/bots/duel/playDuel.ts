import { pickOne, streamOf, type Random } from '../../rules/core/random';
import type { DuelCatalogue, DuelSetup } from '../../rules/duel/definitions';
import { applyCommand, createDuel, legalPlays } from '../../rules/duel/duel';
import type { Duel } from '../../rules/duel/state';
import type { Bot } from '../bot';
import { isInTrouble, potionUses, wisePotionUse } from '../potions/duelPotions';
import { planTurn } from './planTurn';

/** Far past where the enemies' growing strength ends any duel. */
const TURN_LIMIT = 200;

/** Plays any legal card at any enemy, or stops, with equal chance. */
function playAtRandom(duel: Duel, random: Random): void {
  const play = pickOne(random, [...legalPlays(duel), ...potionUses(duel), null]);
  if (!play) return;
  applyCommand(duel, play);
  playAtRandom(duel, random);
}

function playLeftToRight(duel: Duel): void {
  const [leftmost] = [...(isInTrouble(duel) ? potionUses(duel) : []), ...legalPlays(duel)];
  if (!leftmost) return;
  applyCommand(duel, leftmost);
  playLeftToRight(duel);
}

/** Follows its plan, and thinks again when a card is drawn or the plan no longer fits. */
function playWithSkill(duel: Duel, random: Random): void {
  for (const play of planTurn(duel, random)) {
    const held = duel.state.piles.hand.length;
    const { ok } = applyCommand(duel, play);
    if (!ok || duel.state.piles.choice || duel.state.piles.hand.length >= held)
      return playWithSkill(duel, random);
  }
}

/** The belt is looked at before the hand, and again once there is room to draw into. */
function playWithSkillAndPotions(duel: Duel, random: Random): void {
  const first = wisePotionUse(duel);
  if (first) applyCommand(duel, first);
  if (!duel.state.result) playWithSkill(duel, random);
  const second = wisePotionUse(duel);
  if (!second) return;
  applyCommand(duel, second);
  if (!duel.state.result) playWithSkill(duel, random);
}

const TURNS: Readonly<Record<Bot, (duel: Duel, random: Random) => void>> = {
  idle: () => undefined,
  random: playAtRandom,
  novice: playLeftToRight,
  skilled: playWithSkillAndPotions,
};

/** Plays a duel to its end. Its `log` replays it. */
export function playDuel(catalogue: DuelCatalogue, setup: DuelSetup, bot: Bot): Duel {
  const duel = createDuel(catalogue, setup);
  const random = streamOf(setup.seed, 'bot', bot);
  while (!duel.state.result) {
    if (duel.state.turn > TURN_LIMIT) throw new Error(`The duel "${setup.seed}" has stalled`);
    TURNS[bot](duel, random);
    const [answer] = duel.state.piles.choice ? legalPlays(duel) : [];
    applyCommand(duel, answer ?? { type: 'endTurn' });
  }
  return duel;
}
