import * as z from 'zod/mini';
import { TOP_MODULE_LEVEL } from '../rules/battle/modules/definitions';
import { NODE_TYPES, type Pending, type Reward } from '../rules/expedition/state';
import { count, positive } from './fields';
import { notedDeed } from './renown';
import { item } from './runParts';

const ownedCard = { card_id: z.string(), hero_id: z.nullable(z.string()) };

export const pick = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('card'), ...ownedCard }),
  z.object({ kind: z.literal('relic'), relic_id: z.string() }),
]);

export const fittedModule = z.object({
  module_id: z.string(),
  level: positive.check(z.maximum(TOP_MODULE_LEVEL)),
});

const reward = z.discriminatedUnion('kind', [
  pick,
  z.object({ kind: z.literal('gold'), amount: count }),
  z.object({ kind: z.literal('item'), item }),
  z.extend(fittedModule, { kind: z.literal('module') }),
  z.object({ kind: z.literal('revival'), hero_id: z.string() }),
  z.object({ kind: z.literal('hero'), hero_id: z.string() }),
  z.object({
    kind: z.literal('level'),
    hero_id: z.string(),
    level: positive,
    from: z.optional(positive),
  }),
  z.object({
    kind: z.literal('attribute'),
    attribute: z.enum(['str', 'agi', 'int']),
    amount: z.int(),
  }),
  z.object({ kind: z.literal('potion'), potion_id: z.string() }),
  z.object({ kind: z.literal('trait'), hero_id: z.string(), trait_id: z.string() }),
  z.object({ kind: z.literal('scar'), hero_id: z.string(), scar_id: z.string() }),
  z.object({ kind: z.literal('plating'), amount: count }),
  z.object({ kind: z.literal('item_upgrade'), item }),
  z.object({ kind: z.literal('card_upgrade'), ...ownedCard }),
]) satisfies z.ZodMiniType<Reward>;

const account = {
  granted_rewards: z.array(reward),
  consumed_resources: z.array(reward),
  dare: z.exactOptional(z.object({ dare_id: z.string(), won: z.boolean() })),
  scene: z.nullable(
    z.object({ event_id: z.string(), choice_id: z.string(), outcome_id: z.string() }),
  ),
};

const visit = z.object({ gold_before: count, hp_before: count, core_hp_before: count, ...account });

const result = z.object({
  node_id: z.string(),
  result_type: z.enum(NODE_TYPES),
  hp_delta: z.int(),
  core_hp_delta: z.int(),
  gold_delta: z.int(),
  ...account,
  next_state: z.enum(['world_map', 'chapter_result']),
});

/** A run that has ended is stored apart, as a result, so that it can never be played on. */
export const pending = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('prep') }),
  z.object({ kind: z.literal('route') }),
  z.object({ kind: z.literal('battle'), visit }),
  z.object({
    kind: z.literal('deed'),
    visit,
    picks: z.array(pick),
    hero_id: z.string(),
    deed: notedDeed,
  }),
  z.object({ kind: z.literal('anvil'), visit, picks: z.array(pick) }),
  z.object({ kind: z.literal('reward'), visit, picks: z.array(pick) }),
  z.object({ kind: z.literal('item'), visit }),
  z.object({ kind: z.literal('village'), visit, sold: z.array(count) }),
  z.object({ kind: z.literal('event'), visit, event_id: z.string() }),
  z.object({
    kind: z.literal('event_duel'),
    visit,
    event_id: z.string(),
    choice_id: z.string(),
    hero_id: z.string(),
  }),
  z.object({ kind: z.literal('recruit'), visit }),
  z.object({ kind: z.literal('node_result'), result }),
  z.object({ kind: z.literal('trial'), hero_id: z.string() }),
  z.object({ kind: z.literal('job'), hero_id: z.string() }),
  z.object({ kind: z.literal('chapter_result') }),
  z.object({ kind: z.literal('crossroads') }),
]) satisfies z.ZodMiniType<Pending>;
