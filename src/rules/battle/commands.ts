import type { Point, Tile } from '../core/geometry';
import type { ItemType } from '../heroes/definitions';
import type { Priority } from './fieldVocabulary';

/** What a card or skill is pointed at. Whatever is left out, the rules choose sensibly. */
export interface Aiming {
  targetId?: number;
  point?: Point;
}

/** `unitId` and `targetId` name units, and `pileCardId` one copy of a card. */
interface CommandFields {
  /** Starts the first wave, or calls a later one early. */
  callWave: object;
  move: { unitId: number; tile: Tile };
  buy: { unitId: number; itemType: ItemType };
  reroll: object;
  playCard: { pileCardId: number } & Aiming;
  discard: { pileCardId: number };
  /** Answers the choice of a card that an effect has opened. */
  chooseCard: { pileCardId: number };
  /** `null` skips the pick. */
  pick: { offer: number | null };
  cast: { skillId: string } & Aiming;
  usePotion: { pocket: number } & Aiming;
  build: { slot: number; towerId: string };
  upgrade: { slot: number; towerId: string };
  buyAbility: { slot: number; abilityId: string };
  sell: { slot: number };
  rally: { slot: number; point: Point };
  prioritise: { slot: number; priority: Priority };
  /** The hero walks up to a reeling boss, and a showdown opens as it arrives. */
  challenge: { unitId: number };
  commission: { commissionId: string };
  giveUp: object;
}

export type CommandType = keyof CommandFields;

export type BattleCommand<Type extends CommandType = CommandType> = {
  [Each in Type]: { readonly type: Each } & Readonly<CommandFields[Each]>;
}[Type];

export type BattleRefusal =
  | 'battleOver'
  | 'pickOpen'
  | 'noPickOpen'
  | 'notReeling'
  | 'hasChallenged'
  | 'showdownOpen'
  | 'showdownDecided'
  | 'noShowdown'
  | 'notOffered'
  | 'rerollsBarred'
  | 'towerLimit'
  | 'stillSpawning'
  | 'wavesUncalled'
  | 'noMoreWaves'
  | 'noSuchHero'
  | 'heroDown'
  | 'heroHeld'
  | 'cardHeld'
  | 'unplayable'
  | 'cardClings'
  | 'partnerDown'
  | 'choiceOpen'
  | 'tileBlocked'
  | 'noPath'
  | 'notEnoughGold'
  | 'notInHand'
  | 'notEnoughEnergy'
  | 'noTarget'
  | 'noFoeInRange'
  | 'nobodyInShape'
  | 'targetHidden'
  | 'handsFull'
  | 'badTarget'
  | 'onCooldown'
  | 'noPotion'
  | 'potionsBarred'
  | 'potionMustWait'
  | 'noSuchSlot'
  | 'slotTaken'
  | 'noTower'
  | 'levelLocked'
  | 'towerBanned'
  | 'alreadyOwned'
  | 'noGarrison'
  | 'noLifeLost'
  | 'outOfRange';
