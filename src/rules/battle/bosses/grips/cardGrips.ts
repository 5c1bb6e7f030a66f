import { percentOf } from '../../../core/numbers';
import { phrase } from '../../../core/phrase';
import { pickSome } from '../../../core/random';
import { standingHeroes } from '../../party';
import { positionOf } from '../../units';
import { turnTicksOf } from '../../waves/turns';
import {
  anchorOf,
  drain,
  heroesAtSpot,
  isNewSecond,
  nameOfAnchor,
  percentLeft,
  placeAnchor,
  spotAway,
  type Gripping,
  type GripRules,
} from './gripRule';

/** The cards in hand, at random, and then those that will be drawn next. */
function seizeCards({ battle, grip }: Gripping, count: number): void {
  const { hand, draw } = battle.state.piles;
  const cards = [...pickSome(battle.random, hand, hand.length), ...draw.toReversed()];
  grip.cardIds = cards.slice(0, count).map(({ id }) => id);
}

function swallow({ battle, grip }: Gripping, most: number): void {
  const { piles } = battle.state;
  const energy = Math.min(most, piles.energy);
  piles.energy -= energy;
  grip.taken = Math.max(grip.taken, energy);
}

function bellyLeft({ boss, grip, def }: Gripping<'gulp'>): number {
  return percentLeft(grip.bossHpAtBite - boss.hp, Math.max(1, percentOf(boss.maxHp, def.percent)));
}

/** Grips on the hand and its energy. */
export const CARD_GRIPS: GripRules<'thorns' | 'freeze' | 'gulp'> = {
  thorns: {
    describe: ({ cards, percent }) => phrase('grip.thorns.text', { cards, percent }),
    aim: () => true,
    bite({ battle, grip, def }) {
      // One in hand, so that it is seen at once, and the rest where they will be drawn.
      const { hand, draw } = battle.state.piles;
      const cards = [
        ...pickSome(battle.random, hand, Math.min(1, hand.length)),
        ...draw.toReversed(),
      ];
      grip.cardIds = cards.slice(0, def.cards).map(({ id }) => id);
    },
    hold(gripping) {
      const { battle, boss, grip, def } = gripping;
      const { hand, draw } = battle.state.piles;
      grip.cardIds = grip.cardIds.filter((id) => [...hand, ...draw].some((card) => card.id === id));
      grip.spot = positionOf(boss);
      if (isNewSecond(grip) && hand.some(({ id }) => grip.cardIds.includes(id))) {
        for (const hero of standingHeroes(battle)) drain(gripping, hero, def.percent);
      }
      return grip.cardIds.length > 0;
    },
    answer: () => 'discard',
    left: ({ grip, def }) => percentLeft(def.cards - grip.cardIds.length, def.cards),
  },
  freeze: {
    describe: (def) => phrase('grip.freeze.text', { cards: def.cards, anchor: nameOfAnchor(def) }),
    aim({ battle, grip }) {
      grip.spot = spotAway(battle);
      return true;
    },
    bite(gripping) {
      seizeCards(gripping, gripping.def.cards);
      placeAnchor(gripping, gripping.def.enemyId);
    },
    hold: (gripping) => anchorOf(gripping) !== undefined,
    answer: () => 'break',
  },
  gulp: {
    describe: ({ energy, percent }) => phrase('grip.gulp.text', { energy, percent }),
    aim: () => true,
    bite: (gripping) => swallow(gripping, gripping.def.energy),
    hold(gripping) {
      const { battle, boss, grip, def } = gripping;
      const isNewTurn = battle.state.turnTicksLeft === turnTicksOf(battle);
      if (isNewTurn) swallow(gripping, def.energy);
      if (grip.journey) return heroesAtSpot(gripping).length === 0;
      grip.spot = positionOf(boss);
      if (bellyLeft(gripping) > 0) return true;
      // Coughed up, it still has to be fetched.
      grip.journey = { from: grip.spot, to: spotAway(battle) };
      grip.spot = grip.journey.to;
      return true;
    },
    release({ battle, grip }) {
      battle.state.piles.energy += grip.taken;
    },
    answer: ({ grip }) => (grip.journey ? 'reach' : 'strike'),
    left: (gripping) => (gripping.grip.journey ? 100 : bellyLeft(gripping)),
  },
};
