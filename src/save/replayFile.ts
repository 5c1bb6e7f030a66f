import * as z from 'zod/mini';
import type { SavedReplay } from '../replay/savedReplay';
import { hashOf } from '../rules/core/hash';
import { refuse, type Refusal } from '../rules/core/outcome';
import { LONGEST_WAIT_HOURS } from './battleJournal';
import { checkShape } from './checkShape';
import { FILE_LIMITS, readJsonFile, type FileFault, type TextFile } from './jsonFile';
import { savedReplaySchema } from './replaySchemas';

const FORMAT = 'heroes-are-made/replay';
const VERSION = 1;

/**
 * The limits that a fault's wording names. Without those on time, a file could keep its reader busy
 * without end. Waiting for a first wave has a limit of its own, since it costs little to play.
 */
export const REPLAY_LIMITS = { ...FILE_LIMITS, hours: 8, waitingHours: LONGEST_WAIT_HOURS };

export type ReplayFault =
  | FileFault
  | 'not_a_replay'
  | 'newer_format'
  | 'other_rules'
  | 'rules_not_fetched'
  | 'altered'
  | 'wrong_shape'
  | 'too_long';

export type ReplayReading =
  { readonly ok: true; readonly replay: SavedReplay } | Refusal<ReplayFault>;

const labelled = z.looseObject({ format: z.literal(FORMAT) });

export function replayText(replay: SavedReplay): string {
  const header = { format: FORMAT, replay_version: VERSION, rules_hash: replay.rules_hash };
  const content = { ...header, ...replay };
  return `${JSON.stringify({ ...header, checksum: hashOf(content), ...content })}\n`;
}

/** The replay in a file that is intact and has one of these rules hashes, or why it is refused. */
export async function readReplay(
  file: TextFile,
  knownRules: readonly string[],
): Promise<ReplayReading> {
  const reading = await readJsonFile(file);
  if (!reading.ok) return reading;

  const { data: labelledFields } = labelled.safeParse(reading.json);
  if (!labelledFields) return refuse('not_a_replay');
  const { checksum, ...content } = labelledFields;
  const { format, replay_version: version, ...fields } = content;
  if (typeof version === 'number' && version > VERSION) return refuse('newer_format');
  const { rules_hash: rules } = fields;
  if (typeof rules === 'string' && !knownRules.includes(rules)) return refuse('other_rules');
  if (hashOf(content) !== checksum) return refuse('altered');

  const checked = checkShape(savedReplaySchema, fields);
  if (!checked.ok || version !== VERSION) return refuse('wrong_shape');
  return { ok: true, replay: checked.value };
}
