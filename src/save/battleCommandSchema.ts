import * as z from 'zod/mini';
import type { BattleCommand, CommandType } from '../rules/battle/commands';
import { PRIORITIES } from '../rules/battle/fieldVocabulary';
import { ITEM_TYPES } from '../rules/heroes/definitions';
import { oneOfTypes } from './fields';

const point = z.object({ x: z.number(), y: z.number() });
const tile = z.object({ column: z.int(), row: z.int() });
const aiming = { targetId: z.optional(z.int()), point: z.optional(point) };
const slot = z.int();

/** The compiler holds this to one schema for each command, of that command's shape. */
const COMMANDS = {
  callWave: z.object({ type: z.literal('callWave') }),
  move: z.object({ type: z.literal('move'), unitId: z.int(), tile }),
  buy: z.object({ type: z.literal('buy'), unitId: z.int(), itemType: z.enum(ITEM_TYPES) }),
  reroll: z.object({ type: z.literal('reroll') }),
  playCard: z.object({ type: z.literal('playCard'), pileCardId: z.int(), ...aiming }),
  discard: z.object({ type: z.literal('discard'), pileCardId: z.int() }),
  pick: z.object({ type: z.literal('pick'), offer: z.nullable(z.int()) }),
  cast: z.object({ type: z.literal('cast'), skillId: z.string(), ...aiming }),
  build: z.object({ type: z.literal('build'), slot, towerId: z.string() }),
  upgrade: z.object({ type: z.literal('upgrade'), slot, towerId: z.string() }),
  buyAbility: z.object({ type: z.literal('buyAbility'), slot, abilityId: z.string() }),
  sell: z.object({ type: z.literal('sell'), slot }),
  rally: z.object({ type: z.literal('rally'), slot, point }),
  prioritise: z.object({ type: z.literal('prioritise'), slot, priority: z.enum(PRIORITIES) }),
  giveUp: z.object({ type: z.literal('giveUp') }),
} satisfies { [Type in CommandType]: z.ZodMiniType<BattleCommand<Type>> };

export const battleCommandSchema: z.ZodMiniType<BattleCommand> = oneOfTypes(COMMANDS);
