import * as z from 'zod/mini';
import { RULES_HASH } from '../content/rulesHash';
import { lengthOf, type Replay } from '../replay/replay';
import { ticksOf } from '../rules/battle/clock';
import { hashOf } from '../rules/core/hash';
import { refuse, type Refusal } from '../rules/core/outcome';
import { checkShape } from './checkShape';
import { FILE_LIMITS, readJsonFile, type FileFault, type TextFile } from './jsonFile';
import { replaySchema } from './replaySchemas';

const FORMAT = 'heroes-are-made/replay';
const VERSION = 1;

/** Of battle time. Any longer, and a file could keep its reader busy without end. */
const LONGEST_REPLAY_HOURS = 8;

/** The limits that a fault's wording names. */
export const FAULT_VALUES = { ...FILE_LIMITS, hours: LONGEST_REPLAY_HOURS };

export type ReplayFault =
  | FileFault
  | 'not_a_replay'
  | 'newer_format'
  | 'other_rules'
  | 'altered'
  | 'wrong_shape'
  | 'too_long';

export type ReplayReading = { readonly ok: true; readonly replay: Replay } | Refusal<ReplayFault>;

const labelled = z.looseObject({ format: z.literal(FORMAT) });

export function replayText(replay: Replay): string {
  const header = { format: FORMAT, replay_version: VERSION, rules_hash: RULES_HASH };
  const content = { ...header, ...replaySchema.parse(replay) };
  return `${JSON.stringify({ ...header, checksum: hashOf(content), ...content })}\n`;
}

function isIntact({ checksum, ...content }: Record<string, unknown>): boolean {
  return hashOf(content) === checksum;
}

/** The replay in a file, or why it is refused. Nothing is simulated, so either comes at once. */
export async function readReplay(file: TextFile, rulesHash = RULES_HASH): Promise<ReplayReading> {
  const reading = await readJsonFile(file);
  if (!reading.ok) return reading;

  const { data: fields } = labelled.safeParse(reading.json);
  if (!fields) return refuse('not_a_replay');
  const { replay_version: version, rules_hash: recordedUnder } = fields;
  if (typeof version === 'number' && version > VERSION) return refuse('newer_format');
  if (typeof recordedUnder === 'string' && recordedUnder !== rulesHash)
    return refuse('other_rules');
  if (!isIntact(fields)) return refuse('altered');

  const checked = checkShape(replaySchema, fields);
  if (!checked.ok || version !== VERSION || recordedUnder !== rulesHash)
    return refuse('wrong_shape');
  const replay = checked.value;
  if (lengthOf(replay) > ticksOf(LONGEST_REPLAY_HOURS * 60 * 60)) return refuse('too_long');
  return { ok: true, replay };
}
