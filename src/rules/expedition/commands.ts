import type { BattleSummary } from '../battle/summary';
import type { Difficulty } from '../core/difficulty';
import type { DuelSummary } from '../duel/duel';
import type { ItemType } from '../heroes/definitions';
import type { Progress } from '../cards/feats';

/** Where an item is: on a hero, or at an index of the inventory. */
export type ItemPlace =
  { readonly heroId: string; readonly slot: ItemType } | { readonly index: number };

/** A card of a hero's deck, or with `heroId: null` one of the party's tactics. */
export interface CardPlace {
  readonly heroId: string | null;
  readonly index: number;
}

interface CommandFields {
  setSeed: { seed: string };
  setDifficulty: { difficulty: Difficulty };
  setOaths: { oaths: readonly string[] };
  setHero: { heroId: string; raceId: string; classId: string };
  renameHero: { heroId: string; name: string };
  /** `spot` is an index of the formation. Whoever stands there swaps places. */
  placeHero: { heroId: string; spot: number };
  equip: { heroId: string; from: ItemPlace };
  unequip: { heroId: string; slot: ItemType };
  march: object;
  chooseNode: { nodeId: string };
  finishBattle: { summary: BattleSummary };
  /** `null` turns the honour down, which keeps the room for another trait. */
  chooseTrait: { traitId: string | null };
  /** `into` is the card that one of its complete ways leads to. */
  forgeCard: { place: CardPlace; into: string };
  leaveAnvil: object;
  /** An index of the battle's picks. `null` keeps none. */
  keepPick: { pick: number | null };
  claim: { offer: number; option: number };
  healHero: { heroId: string };
  reviveHero: { heroId: string };
  repairWagon: object;
  upgradeItem: { place: ItemPlace };
  upgradeCard: { place: CardPlace };
  removeCard: { place: CardPlace };
  buyItem: { index: number };
  sellItem: { place: ItemPlace };
  /** Fits a module from the stock in place of whatever is on its mount, or raises a fitted one. */
  buyModule: { moduleId: string };
  sellModule: { moduleId: string };
  /** `replaces` is the pocket to pour out for it, or `null` for a free one. */
  buyPotion: { potionId: string; replaces: number | null };
  /** Trades the potion in a pocket for the one that there was no room for. */
  swapPotion: { pocket: number };
  leaveVillage: object;
  /** `heroId` is who is put forward, where the choice needs someone. Left out, the first who can. */
  chooseEvent: { choiceId: string; heroId?: string };
  finishEventDuel: { summary: DuelSummary };
  /** `null` sends every candidate away. */
  recruit: { candidate: number | null };
  /** Starts a job trial. Stored logs know it by this name. */
  startTrial: { heroId: string };
  /** `potions` are those still on the belt, if any were carried. */
  finishJobTrial: { victory: boolean; potions?: readonly string[]; forging?: readonly Progress[] };
  chooseJob: { jobId: string };
  /** Leaves a node's or a chapter's result. */
  proceed: object;
  /** Leaves a victory's result for the endless road. */
  walkOn: object;
  /** An index of the crossroads' two roads. */
  takeRoad: { road: number };
}

export type CommandType = keyof CommandFields;

export type ExpeditionCommand<Type extends CommandType = CommandType> = {
  [Each in Type]: Readonly<{ type: Each } & CommandFields[Each]>;
}[Type];

export type ExpeditionRefusal =
  | 'notNow'
  | 'partyIsSet'
  | 'dayDecides'
  | 'forsworn'
  | 'noSuchHero'
  | 'noSuchItem'
  | 'noRelic'
  | 'noSuchCard'
  | 'noSuchChoice'
  | 'blankName'
  | 'nameTooLong'
  | 'blankSeed'
  | 'seedTooLong'
  | 'notJoined'
  | 'notEnoughGold'
  | 'heroDown'
  | 'heroStanding'
  | 'fullHealth'
  | 'fullyUpgraded'
  | 'deckTooSmall'
  | 'lastAttack'
  | 'soldOut'
  | 'beltFull'
  | 'neverPaidFor'
  | 'nothingToUpgrade'
  | 'highestLevel'
  | 'nobodyDown'
  | 'partyFull'
  | 'lacksKey'
  | 'nobodyFits'
  | 'noCurse'
  | 'levelTooLow'
  | 'hasJob'
  | 'jobTrialMustWait';
