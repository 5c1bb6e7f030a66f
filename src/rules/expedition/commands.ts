import type { BattleSummary } from '../battle/summary';
import type { Difficulty } from '../core/difficulty';
import type { ItemType } from '../heroes/definitions';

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
  setHero: { heroId: string; raceId: string; classId: string };
  renameHero: { heroId: string; name: string };
  /** `spot` is an index of the formation. Whoever stands there swaps places. */
  placeHero: { heroId: string; spot: number };
  equip: { heroId: string; from: ItemPlace };
  unequip: { heroId: string; slot: ItemType };
  march: object;
  chooseNode: { nodeId: string };
  finishBattle: { summary: BattleSummary };
  claim: { offer: number; option: number };
  healHero: { heroId: string };
  reviveHero: { heroId: string };
  repairWagon: object;
  upgradeItem: { place: ItemPlace };
  upgradeCard: { place: CardPlace };
  removeCard: { place: CardPlace };
  buyItem: { index: number };
  sellItem: { place: ItemPlace };
  leaveVillage: object;
  chooseEvent: { choiceId: string };
  /** `null` sends every candidate away. */
  recruit: { candidate: number | null };
  startTrial: { heroId: string };
  finishTrial: { victory: boolean };
  chooseJob: { jobId: string };
  /** Leaves a node's or a chapter's result. */
  proceed: object;
}

export type CommandType = keyof CommandFields;

export type ExpeditionCommand<Type extends CommandType = CommandType> = {
  [Each in Type]: Readonly<{ type: Each } & CommandFields[Each]>;
}[Type];

export type ExpeditionRefusal =
  | 'not_now'
  | 'party_is_set'
  | 'no_such_hero'
  | 'no_such_item'
  | 'no_relic'
  | 'no_such_card'
  | 'no_such_choice'
  | 'blank_name'
  | 'name_too_long'
  | 'blank_seed'
  | 'seed_too_long'
  | 'not_joined'
  | 'not_enough_gold'
  | 'hero_down'
  | 'hero_standing'
  | 'full_health'
  | 'fully_upgraded'
  | 'deck_too_small'
  | 'last_attack'
  | 'sold_out'
  | 'never_paid_for'
  | 'nothing_to_upgrade'
  | 'party_full'
  | 'level_too_low'
  | 'has_job'
  | 'trial_must_wait';
