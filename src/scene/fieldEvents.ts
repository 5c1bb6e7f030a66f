import type { BattleEvent } from '../rules/battle/events';

/** The fields of each event that are shown or sounded. Any other event is known by its type alone. */
interface ShownFields {
  damaged: 'sourceId' | 'targetId' | 'amount' | 'blocked' | 'critical' | 'kind';
  healed: 'targetId' | 'amount';
  blockGained: 'targetId';
  dodged: 'targetId';
  meddled: 'targetId' | 'how' | 'cardIds';
  robbed: 'thiefId' | 'amount';
  baseHurt: 'amount' | 'throughRift';
  leaked: 'unitId';
  enemyKilled: 'unitId' | 'at' | 'gold';
  slain: 'sourceId' | 'targetId';
  levelledUp: 'unitId' | 'level';
  heroReturned: 'unitId';
  deedReached: 'unitId' | 'deedId';
  itemBought: 'unitId';
  blinked: 'unitId' | 'from';
  burst: 'at' | 'radius' | 'look';
  areaStruck: 'sourceId';
  cardPlayed: 'cardId' | 'sourceId' | 'targetId' | 'at';
  shapeLanded: 'cardId' | 'sourceId' | 'kind' | 'footprint' | 'from';
  partnerJoined: 'unitId';
  flung: 'unitId' | 'from';
  skillCast: 'skillId' | 'sourceId' | 'at';
  potionUsed: 'potionId' | 'sourceId' | 'targetId' | 'at';
  spawned: 'unitId' | 'enemyId';
  bossPhase: 'unitId';
  guardBroken: 'unitId';
  bossFell: 'unitId';
  gripBit: 'at';
  gripReleased: 'at';
  ordered: 'tile';
  towerBuilt: 'slot';
  towerUpgraded: 'slot';
  towerSold: 'slot';
  abilityBought: 'slot';
  moduleActed: 'moduleId' | 'at';
  moduleJammed: 'moduleId';
  dragged: 'unitId' | 'from';
  dareSettled: 'isWon';
  attacked: 'shot';
  swung: 'unitId' | 'look' | 'at';
  telegraphed: 'sourceId';
  waveStarted: 'waveIndex' | 'boss';
  roadOpened: 'stop';
  finished: 'victory';
  errandNews: 'tidings' | 'says' | 'at';
}

type Shown<Event extends BattleEvent> = Event extends { type: keyof ShownFields }
  ? Pick<Event, ('type' | ShownFields[Event['type']]) & keyof Event>
  : Pick<Event, 'type'>;

/** Fields that are shown too, but that an earlier release does not promise. */
interface LaterFields {
  damaged: 'origin';
  areaStruck: 'origin';
  triggered: 'sourceId' | 'origin';
  statusGained: 'targetId' | 'status';
}

type ShownWithLater<Event extends BattleEvent> = Event extends { type: keyof LaterFields }
  ? Shown<Event> & Partial<Pick<Event, LaterFields[Event['type']] & keyof Event>>
  : Shown<Event>;

export type SceneEvent = ShownWithLater<BattleEvent>;

export type SceneEventOf<Type extends SceneEvent['type']> = Extract<SceneEvent, { type: Type }>;
