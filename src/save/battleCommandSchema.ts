import * as z from 'zod/mini';
import type { BattleCommand, CommandType } from '../rules/battle/commands';
import { PRIORITIES } from '../rules/battle/fieldVocabulary';
import { ITEM_TYPES } from '../rules/heroes/definitions';
import type { FieldCommand, ShowdownCommand } from '../rules/showdown/commands';
import { integer, oneOfTypes } from './fields';

const point = z.object({ x: z.number(), y: z.number() });
const tile = z.object({ column: integer, row: integer });
const aiming = { targetId: z.optional(integer), point: z.optional(point) };
const slot = integer;

/** The compiler holds this to one schema for each command, of that command's shape. */
const COMMANDS = {
  callWave: z.object({ type: z.literal('callWave') }),
  move: z.object({ type: z.literal('move'), unitId: integer, tile }),
  buy: z.object({ type: z.literal('buy'), unitId: integer, itemType: z.enum(ITEM_TYPES) }),
  reroll: z.object({ type: z.literal('reroll') }),
  playCard: z.object({ type: z.literal('playCard'), pileCardId: integer, ...aiming }),
  discard: z.object({ type: z.literal('discard'), pileCardId: integer }),
  chooseCard: z.object({ type: z.literal('chooseCard'), pileCardId: integer }),
  pick: z.object({ type: z.literal('pick'), offer: z.nullable(integer) }),
  cast: z.object({ type: z.literal('cast'), skillId: z.string(), ...aiming }),
  usePotion: z.object({ type: z.literal('usePotion'), pocket: integer, ...aiming }),
  build: z.object({ type: z.literal('build'), slot, towerId: z.string() }),
  upgrade: z.object({ type: z.literal('upgrade'), slot, towerId: z.string() }),
  buyAbility: z.object({ type: z.literal('buyAbility'), slot, abilityId: z.string() }),
  sell: z.object({ type: z.literal('sell'), slot }),
  rally: z.object({ type: z.literal('rally'), slot, point }),
  prioritise: z.object({ type: z.literal('prioritise'), slot, priority: z.enum(PRIORITIES) }),
  challenge: z.object({ type: z.literal('challenge'), unitId: integer }),
  commission: z.object({ type: z.literal('commission'), commissionId: z.string() }),
  giveUp: z.object({ type: z.literal('giveUp') }),
} satisfies { [Type in CommandType]: z.ZodMiniType<BattleCommand<Type>> };

const move = oneOfTypes({
  play: z.object({ type: z.literal('play'), cardId: integer }),
  choose: z.object({ type: z.literal('choose'), cardId: integer }),
  usePotion: z.object({ type: z.literal('usePotion'), pocket: integer }),
  endTurn: z.object({ type: z.literal('endTurn') }),
});

const SHOWDOWN_COMMANDS = {
  showdownMove: z.object({ type: z.literal('showdownMove'), move }),
  endShowdown: z.object({ type: z.literal('endShowdown'), powerId: z.nullable(z.string()) }),
} satisfies Record<ShowdownCommand['type'], z.ZodMiniType<ShowdownCommand>>;

export const battleCommandSchema: z.ZodMiniType<FieldCommand> = oneOfTypes({
  ...COMMANDS,
  ...SHOWDOWN_COMMANDS,
});
