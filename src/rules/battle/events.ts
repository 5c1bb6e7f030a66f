import type { PileCard } from '../cards/piles';
import type { ShapeName } from '../cards/shape';
import type { Point, Tile } from '../core/geometry';
import type { Phrase } from '../core/phrase';
import type { EffectEvent } from '../effects/host';
import type { Origin } from '../effects/vocabulary';
import type { AreaLook } from './fieldVocabulary';
import type { StopKind } from './kinds/escort/road';
import type { Footprint } from './shapes/footprint';

export type Phase = 'prepare' | 'waveRunning' | 'waveBreak' | 'result';

export type DefeatReason = 'wagon_destroyed' | 'party_wiped' | 'no_lives' | 'gave_up';

export type BattleResult =
  | { readonly victory: true; readonly reason: null }
  | { readonly victory: false; readonly reason: DefeatReason };

/** A card for a hero (`hero_id` is `null` for a tactic), or a relic. */
export type Pick =
  | { readonly kind: 'card'; readonly card_id: string; readonly hero_id: string | null }
  | { readonly kind: 'relic'; readonly relic_id: string };

export function idOfPick(pick: Pick): string {
  return pick.kind === 'card' ? pick.card_id : pick.relic_id;
}

export type GoldCause =
  'kill' | 'earlyCall' | 'effect' | 'item' | 'reroll' | 'tower' | 'refund' | 'theft' | 'recovery';

/** What sort of news there is of an errand, from good to bad. */
export type Tidings = 'triumph' | 'gain' | 'work' | 'progress' | 'alarm' | 'setback' | 'loss';

type FieldEventFields = {
  phaseChanged: { phase: Phase };
  /** `gold` is what the party holds as it begins. */
  waveStarted: { waveIndex: number; boss: boolean; gold: number };
  waveCleared: { waveIndex: number; ticks: number };
  waveEnraged: { waveIndex: number };
  errandNews: { tidings: Tidings; says: Phrase; at: Point };
  /** An errand has dragged on too long. */
  pursuitBegan: object;
  ambushSprung: object;
  roadOpened: { stop: StopKind };
  calledEarly: { gold: number; secondsSaved: number };
  finished: BattleResult;
  spawned: { unitId: number; enemyId: string; lane: number };
  enemyKilled: { unitId: number; enemyId: string; at: Point; gold: number };
  /** An enemy reached an exit, or struck the wagon for the first time. */
  leaked: { unitId: number; enemyId: string };
  baseHurt: { amount: number; throughRift: boolean };
  bossPhase: { unitId: number; phase: number };
  bossEntered: { unitId: number; enemyId: string };
  bossFell: { unitId: number; enemyId: string };
  /** Its warning has begun. */
  powerUsed: { unitId: number; powerId: string };
  powerBroken: { unitId: number; powerId: string };
  gripBit: { powerId: string; at: Point };
  gripReleased: { powerId: string; at: Point };
  guardBroken: { unitId: number };
  showdownOpened: { unitId: number; bossId: number };
  showdownEnded: { unitId: number; bossId: number; won: boolean };
  attacked: { unitId: number; shot: string | null };
  /** A job's own blow has landed. */
  swung: { unitId: number; look: string; at: Point };
  /** A shot with splash landed, or a marked area went off. */
  burst: { at: Point; radius: number; look: string };
  telegraphed: { sourceId: number; look: AreaLook; hostile: boolean };
  slain: { sourceId: number; targetId: number };
  blinked: { unitId: number; from: Point };
  robbed: { thiefId: number; amount: number };
  ordered: { unitId: number; tile: Tile };
  levelledUp: { unitId: number; level: number };
  heroDown: { unitId: number };
  heroReturned: { unitId: number };
  deedReached: { unitId: number; deedId: string };
  goldChanged: { amount: number; cause: GoldCause };
  itemBought: { unitId: number; itemId: string };
  rerolled: { cost: number };
  turnStarted: { turn: number };
  cardPlayed: { cardId: string; sourceId: number; targetId: number | null; at: Point | null };
  /** As a card is played, and whenever what it left acts. `from` is where an owner who moved stood. */
  shapeLanded: {
    cardId: string;
    sourceId: number;
    kind: ShapeName;
    footprint: Footprint;
    from: Point | null;
  };
  /** A card threw or dragged an enemy. */
  flung: { unitId: number; from: Point };
  /** Follows the `cardPlayed` of a duo. */
  partnerJoined: { unitId: number };
  cardDiscarded: { cardId: string };
  /** A pick took its place in a full hand, and it went on top of the draw pile. */
  cardDisplaced: { card: PileCard };
  pickOpened: { offers: readonly Pick[] };
  picked: { pick: Pick | null };
  skillCast: { skillId: string; origin: Origin; sourceId: number; at: Point | null };
  potionUsed: { potionId: string; sourceId: number; targetId: number | null; at: Point | null };
  towerBuilt: { slot: number; towerId: string };
  towerUpgraded: { slot: number; towerId: string };
  towerSold: { slot: number; towerId: string };
  abilityBought: { slot: number; abilityId: string };
  rallied: { slot: number; at: Point };

  /** `at` is what it acted on, or else the wagon. */
  moduleActed: { moduleId: string; at: Point };
  moduleJammed: { moduleId: string };
  dragged: { unitId: number; from: Point };
  dareSettled: { isWon: boolean };
};

export type FieldEvent = {
  [Type in keyof FieldEventFields]: Readonly<{ type: Type } & FieldEventFields[Type]>;
}[keyof FieldEventFields];

export type BattleEvent = EffectEvent | FieldEvent;
