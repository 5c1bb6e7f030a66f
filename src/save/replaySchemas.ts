import * as z from 'zod/mini';
import type {
  BattleRecord,
  BattleReplay,
  DuelRecord,
  ExpeditionChoiceType,
  ExpeditionEntry,
  Replay,
  TrialsChoice,
  TrialsEntry,
} from '../replay/replay';
import type { SavedReplay } from '../replay/savedReplay';
import { DIFFICULTIES } from '../rules/core/difficulty';
import type { ExpeditionCommand } from '../rules/expedition/commands';
import { VARIANTS } from '../rules/frontier/definitions';
import { ITEM_TYPES } from '../rules/heroes/definitions';
import { battleCommandSchema } from './battleCommandSchema';
import { duelCommandSchema } from './duelJournal';
import { count, integer, oneOfTypes, typedText } from './fields';
import { legendsOfRun } from './legends';
import { RUN_FORMAT } from './run';
import { trialsRun } from './trials';
import { dailyTry, oathIds, runOrigin } from './oaths';

/** Many times the choices of the longest run. */
const MOST_ENTRIES = 20_000;

const id = z.string();
const heroId = id;
const index = integer;
const slot = z.enum(ITEM_TYPES);
const itemPlace = z.union([z.object({ heroId, slot }), z.object({ index })]);
const cardPlace = z.object({ heroId: z.nullable(heroId), index });

/** The compiler holds this to one schema for each choice, of that choice's shape. */
const EXPEDITION_CHOICES = {
  setDifficulty: z.object({ type: z.literal('setDifficulty'), difficulty: z.enum(DIFFICULTIES) }),
  setOaths: z.object({ type: z.literal('setOaths'), oaths: oathIds }),
  setHero: z.object({ type: z.literal('setHero'), heroId, raceId: id, classId: id }),
  renameHero: z.object({ type: z.literal('renameHero'), heroId, name: z.string() }),
  placeHero: z.object({ type: z.literal('placeHero'), heroId, spot: index }),
  equip: z.object({ type: z.literal('equip'), heroId, from: itemPlace }),
  unequip: z.object({ type: z.literal('unequip'), heroId, slot }),
  march: z.object({ type: z.literal('march') }),
  chooseNode: z.object({ type: z.literal('chooseNode'), nodeId: id }),
  chooseTrait: z.object({ type: z.literal('chooseTrait'), traitId: z.nullable(id) }),
  forgeCard: z.object({ type: z.literal('forgeCard'), place: cardPlace, into: id }),
  leaveAnvil: z.object({ type: z.literal('leaveAnvil') }),
  keepPick: z.object({ type: z.literal('keepPick'), pick: z.nullable(index) }),
  claim: z.object({ type: z.literal('claim'), offer: index, option: index }),
  healHero: z.object({ type: z.literal('healHero'), heroId }),
  reviveHero: z.object({ type: z.literal('reviveHero'), heroId }),
  repairWagon: z.object({ type: z.literal('repairWagon') }),
  upgradeItem: z.object({ type: z.literal('upgradeItem'), place: itemPlace }),
  upgradeCard: z.object({ type: z.literal('upgradeCard'), place: cardPlace }),
  removeCard: z.object({ type: z.literal('removeCard'), place: cardPlace }),
  buyItem: z.object({ type: z.literal('buyItem'), index }),
  sellItem: z.object({ type: z.literal('sellItem'), place: itemPlace }),
  buyModule: z.object({ type: z.literal('buyModule'), moduleId: id }),
  sellModule: z.object({ type: z.literal('sellModule'), moduleId: id }),
  buyPotion: z.object({ type: z.literal('buyPotion'), potionId: id, replaces: z.nullable(index) }),
  swapPotion: z.object({ type: z.literal('swapPotion'), pocket: index }),
  leaveVillage: z.object({ type: z.literal('leaveVillage') }),
  chooseEvent: z.object({
    type: z.literal('chooseEvent'),
    choiceId: id,
    heroId: z.optional(heroId),
  }),
  recruit: z.object({ type: z.literal('recruit'), candidate: z.nullable(index) }),
  startTrial: z.object({ type: z.literal('startTrial'), heroId }),
  chooseJob: z.object({ type: z.literal('chooseJob'), jobId: id }),
  proceed: z.object({ type: z.literal('proceed') }),
  walkOn: z.object({ type: z.literal('walkOn') }),
  takeRoad: z.object({ type: z.literal('takeRoad'), road: index }),
} satisfies { [Type in ExpeditionChoiceType]: z.ZodMiniType<ExpeditionCommand<Type>> };

const TRIALS_CHOICES = {
  takeTrait: z.object({ type: z.literal('takeTrait'), traitId: id }),
  forgeCard: z.object({ type: z.literal('forgeCard'), index, into: id }),
  leaveAnvil: z.object({ type: z.literal('leaveAnvil') }),
  chooseWay: z.object({ type: z.literal('chooseWay'), lane: index }),
  buy: z.object({ type: z.literal('buy'), slot: index, index: z.optional(index) }),
  answer: z.object({ type: z.literal('answer'), choiceId: id }),
  moveOn: z.object({ type: z.literal('moveOn') }),
  chooseJob: z.object({ type: z.literal('chooseJob'), jobId: id }),
  takeCard: z.object({ type: z.literal('takeCard'), cardId: id }),
  skipCard: z.object({ type: z.literal('skipCard') }),
  takeRelic: z.object({ type: z.literal('takeRelic'), relicId: id }),
  heal: z.object({ type: z.literal('heal') }),
  skipRest: z.object({ type: z.literal('skipRest') }),
  upgradeCard: z.object({ type: z.literal('upgradeCard'), index }),
  removeCard: z.object({ type: z.literal('removeCard'), index }),
} satisfies Record<TrialsChoice['type'], z.ZodMiniType<TrialsChoice>>;

const battle: z.ZodMiniType<BattleRecord> = z.object({
  ticks: count,
  commands: z.array(z.object({ tick: count, sequence: count, command: battleCommandSchema })),
});

const duel: z.ZodMiniType<DuelRecord> = z.array(
  z.object({ tick: count, sequence: count, command: duelCommandSchema }),
);

export const expeditionEntry: z.ZodMiniType<ExpeditionEntry> = z.union([
  z.object({ battle }),
  z.object({ duel }),
  z.object({ choice: oneOfTypes(EXPEDITION_CHOICES) }),
]);

export const trialsEntry: z.ZodMiniType<TrialsEntry> = z.union([
  z.object({ duel }),
  z.object({ choice: oneOfTypes(TRIALS_CHOICES) }),
]);

const recorded = { seed: typedText, hash: z.string() };

const battleReplaySchema = z.object({
  kind: z.literal('battle'),
  ...recorded,
  run: RUN_FORMAT.schema,
  battle,
}) satisfies z.ZodMiniType<BattleReplay>;

export const replaySchema: z.ZodMiniType<Replay> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('expedition'),
    ...recorded,
    origin: z.optional(runOrigin),
    daily: z.optional(dailyTry),
    legends: z.optional(legendsOfRun),
    from: z.optional(RUN_FORMAT.schema),
    entries: z.array(expeditionEntry).check(z.maxLength(MOST_ENTRIES)),
  }),
  battleReplaySchema,
  z.object({
    kind: z.literal('stage'),
    ...recorded,
    stage_id: id,
    variant: z.optional(z.enum(VARIANTS)),
    difficulty: z.enum(DIFFICULTIES),
    hero: z.object({ race_id: id, class_id: id }),
    upgrades: z.record(id, count),
    battle,
  }),
  z.object({
    kind: z.literal('trials'),
    ...recorded,
    class_id: id,
    race_id: z.optional(z.nullable(id)),
    origin: z.optional(runOrigin),
    difficulty: z.optional(z.enum(DIFFICULTIES)),
    oaths: z.optional(oathIds),
    from: z.optional(trialsRun),
    entries: z.array(trialsEntry),
  }),
]);

/** The other fields are kept as they are, for the rules that recorded them. */
export const savedReplaySchema: z.ZodMiniType<SavedReplay> = z.looseObject({
  rules_hash: z.string(),
  kind: z.string(),
  ...recorded,
  from: z.optional(z.looseObject({})),
  earlier: z.optional(z.lazy(() => savedReplaySchema)),
});
