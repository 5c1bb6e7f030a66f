import type { Battle } from '../../../rules/battle/battle';
import { ticksOf } from '../../../rules/battle/clock';
import { currentRift, isGuarded, isInSector } from '../../../rules/battle/ground/guardRing';
import { standingHeroes } from '../../../rules/battle/party';
import { refusalOf } from '../../../rules/battle/simulation';
import type { HeroUnit } from '../../../rules/battle/units';
import {
  centreOf,
  distanceSquared,
  isWithin,
  TILE_UNITS,
  type Point,
} from '../../../rules/core/geometry';
import { lowestBy } from '../../../rules/core/numbers';
import { isAlive } from '../../../rules/effects/combatant';
import { ITEM_TYPES } from '../../../rules/heroes/definitions';
import type { LessonId } from '../../../save/hints';
import type { ControlState } from '../controls';
import { isBossAfield } from '../views/progressViews';
import { challengeView, guardView } from '../views/showdownViews';
import { groundNear, isUnderWarning, plotInView, postOn } from './places';

/** Building and buying take several presses, and each has words of its own. */
export type Step = LessonId | 'chooseTower' | 'unfold' | 'buy';

/** What a lesson asks for now. Without a place on the ground it is about a part of the interface. */
export interface Cue {
  readonly step: Step;
  readonly ground?: Point;
  /** The hero who is to go there. */
  readonly walker?: { readonly name: string; readonly at: Point };
  /** Which card of the hand, or which of the affordable items. */
  readonly place?: number;
}

type CueOf = (battle: Battle, controls: ControlState) => Cue | undefined;

/** A card is worth playing once an enemy is this near a hero. */
const NEAR = 7 * TILE_UNITS;
/** Any shorter, and a walk could not be seen to be one. */
const SHORTEST_WALK = 2 * TILE_UNITS;
const OPENING_TICKS = ticksOf(30);

function walk(step: Step, hero: HeroUnit | undefined, ground: Point | undefined): Cue | undefined {
  if (!hero || !ground) return undefined;
  const walker = { name: hero.hero.hero_display_name, at: { x: hero.x, y: hero.y } };
  return { step, ground, walker };
}

function nearestOf(heroes: readonly HeroUnit[], point: Point | undefined): HeroUnit | undefined {
  return point && lowestBy(heroes, (hero) => distanceSquared(hero, point));
}

/** The first walk is a useful one: to the side that the enemy will come from. */
const move: CueOf = (battle) => {
  const heroes = standingHeroes(battle);
  const rift = currentRift(battle);
  const wanted = rift ? postOn(battle, rift) : heroes[0];
  // A phone's interface hides the ground far above and below the wagon.
  const isLevel = ({ y }: Point): boolean =>
    !rift || Math.abs(y - battle.state.base.y) <= TILE_UNITS;
  const suits = (point: Point): boolean =>
    isLevel(point) && heroes.every((hero) => !isWithin(hero, point, SHORTEST_WALK));
  const ground = wanted && groundNear(battle, wanted, suits);
  const guards = heroes.filter((hero) => rift && isInSector(battle, hero, rift));
  const free = heroes.filter((hero) => guards.length > 1 || hero !== guards[0]);
  return walk('move', nearestOf(free, ground) ?? heroes[0], ground);
};

const cards: CueOf = (battle) => {
  const { phase, enemies, piles } = battle.state;
  const heroes = standingHeroes(battle);
  const isNear = (enemy: Point): boolean => heroes.some((hero) => isWithin(hero, enemy, NEAR));
  if (phase !== 'waveRunning' || !enemies.filter(isAlive).some(isNear)) return undefined;
  const playable = piles.hand.filter(
    ({ id }) => !refusalOf(battle, { type: 'playCard', pileCardId: id }),
  );
  // The lesson is about catching enemies, so it waits for an attack.
  const card = playable.find(({ card_id }) => battle.catalogue.cards[card_id]?.kind === 'attack');
  return card && { step: 'cards', place: piles.hand.indexOf(card) };
};

const spells: CueOf = ({ state }) => (state.enemies.some(isAlive) ? { step: 'spells' } : undefined);

const rift: CueOf = (battle) => {
  const sector = currentRift(battle);
  if (!sector || isGuarded(battle, sector)) return undefined;
  const isInside = (point: Point): boolean => isInSector(battle, point, sector);
  const ground = groundNear(battle, postOn(battle, sector), isInside);
  return walk('rift', nearestOf(standingHeroes(battle), ground), ground);
};

/** The first wave's opening, and a boss, are enough to think about. */
function hasTimeToSpend(battle: Battle): boolean {
  const { phase, waves, tick } = battle.state;
  const isSettled = waves.length > 1 || tick - (waves[0]?.startedAt ?? tick) > OPENING_TICKS;
  return !isBossAfield(battle) && (phase !== 'waveRunning' || isSettled);
}

const towers: CueOf = (battle, { selection }) => {
  const isOpen = selection?.kind === 'slot';
  const slot = isOpen ? selection.slot : plotInView(battle);
  const tile = slot === undefined ? undefined : battle.map.slots[slot];
  if (slot === undefined || !tile) return undefined;
  const canBuild = Object.keys(battle.catalogue.towers).some(
    (towerId) => !refusalOf(battle, { type: 'build', slot, towerId }),
  );
  if (!canBuild) return undefined;
  if (isOpen) return { step: 'chooseTower' };
  const isDue = battle.setup.cards === null || hasTimeToSpend(battle);
  return isDue ? { step: 'towers', ground: centreOf(tile) } : undefined;
};

/** It points at an item for an empty slot, since one that replaces another may be worse. */
const shop: CueOf = (battle, { selection, isPanelFolded }) => {
  const isOpen = selection?.kind === 'hero';
  const buyer = battle.state.heroes.find(({ id }) => !isOpen || id === selection.unitId);
  if (!buyer || !hasTimeToSpend(battle)) return undefined;
  const affordable = ITEM_TYPES.filter(
    (itemType) => !refusalOf(battle, { type: 'buy', unitId: buyer.id, itemType }),
  );
  if (affordable.length === 0) return undefined;
  if (isOpen && isPanelFolded) return { step: 'unfold' };
  const place = affordable.findIndex((itemType) => !buyer.hero.equipment[itemType]);
  return isOpen ? { step: 'buy', place: Math.max(0, place) } : { step: 'shop' };
};

const dodge: CueOf = (battle) => {
  const hero = standingHeroes(battle).find((each) => isUnderWarning(battle, each));
  if (!hero) return undefined;
  const isSafe = (point: Point): boolean =>
    !isUnderWarning(battle, point) && !isWithin(hero, point, SHORTEST_WALK);
  return walk('dodge', hero, groundNear(battle, hero, isSafe));
};

/** It matters from the first blow that lands on it. */
const guard: CueOf = (battle) => {
  const left = guardView(battle)?.left ?? 0;
  return left > 0 && left < 100 ? { step: 'guard' } : undefined;
};

/** Each lesson's cue, while the battle gives occasion for it. */
export const CUES: Readonly<Record<LessonId, CueOf>> = {
  move,
  start: ({ state }) => (state.phase === 'prepare' ? { step: 'start' } : undefined),
  cards,
  spells,
  rift,
  towers,
  shop,
  dodge,
  guard,
  challenge: (battle) =>
    challengeView(battle)?.challengerId === null ? { step: 'challenge' } : undefined,
  showdown: ({ state }) => (state.showdown ? { step: 'showdown' } : undefined),
};
