import * as z from 'zod/mini';
import type { RunHero, WorldGraph } from '../rules/expedition/state';
import { NODE_FLAGS, NODE_TYPES, REWARD_PROFILES } from '../rules/expedition/state';
import type { Item } from '../rules/heroes/definitions';
import { count, deck, positive, typedText } from './fields';
import { renownFields } from './renown';

export const item = z.object({
  item_id: z.string(),
  upgrade_level: count,
  paid: count,
}) satisfies z.ZodMiniType<Item>;

export function isWithinMaximum(health: { current_health: number; max_health: number }): boolean {
  return health.current_health <= health.max_health;
}

/** A hero as a battle knows it. */
export const fieldHero = z.object({
  hero_id: z.string(),
  hero_display_name: typedText,
  race_id: z.string(),
  class_id: z.string(),
  job_id: z.nullable(z.string()),
  level: positive,
  current_exp: count,
  required_exp: count,
  max_health: positive,
  current_health: count,
  health_share: z.exactOptional(z.object({ hp: positive, maxHp: positive })),
  is_dead: z.boolean(),
  equipment: z.object({
    WEAPON: z.nullable(item),
    ARMOR: z.nullable(item),
    BOOTS: z.nullable(item),
  }),
  bonus_growth: z.object({ str: z.int(), agi: z.int(), int: z.int(), range: z.int() }),
  ...renownFields,
});

export const hero = z
  .extend(fieldHero, {
    deck,
    formation_tile: z.object({ column: count, row: count }),
    legend_id: z.exactOptional(z.string()),
  })
  .check(
    z.refine(isWithinMaximum, { path: ['current_health'] }),
    z.refine((each) => each.is_dead === (each.current_health === 0), { path: ['is_dead'] }),
  ) satisfies z.ZodMiniType<RunHero>;

/** Every edge goes one depth on, and only the chapter's last node has none. */
function leadsOnward({ nodes, edges }: WorldGraph): boolean {
  const depths = new Map(nodes.map((node) => [node.node_id, node.depth]));
  const exits = new Set(edges.map((edge) => edge.from_node_id));
  const depthOf = (id: string): number => depths.get(id) ?? NaN;
  return (
    edges.every((edge) => depthOf(edge.to_node_id) === depthOf(edge.from_node_id) + 1) &&
    nodes.every((node) => exits.has(node.node_id) || node.flags.includes('ends_chapter'))
  );
}

export const worldGraph = z
  .object({
    nodes: z.array(
      z.object({
        node_id: z.string(),
        depth: count,
        node_type: z.enum(NODE_TYPES),
        position: z.object({ x: z.number(), y: z.number() }),
        reward_profile: z.enum(REWARD_PROFILES),
        flags: z.array(z.enum(NODE_FLAGS)),
      }),
    ),
    edges: z.array(z.object({ from_node_id: z.string(), to_node_id: z.string() })),
  })
  .check(z.refine(leadsOnward, { path: ['edges'] })) satisfies z.ZodMiniType<WorldGraph>;
