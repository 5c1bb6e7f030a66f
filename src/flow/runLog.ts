import { RULES_HASH } from '../content/rulesHash';
import type { LogGap } from '../replay/replay';
import { hashOf } from '../rules/core/hash';
import type { LogStamp } from '../save/runLogs';
import type { Reading } from '../save/slot';

export function stampOf(run: object): LogStamp {
  return { rules_hash: RULES_HASH, run_hash: hashOf(run) };
}

/** The stored log if it leads to this very run under these rules, or else why there is none. */
export function logLeadingTo<Log extends LogStamp>(
  run: object,
  reading: Reading<Log>,
): Log | LogGap {
  if (reading.status !== 'ok') return 'not_kept';
  if (reading.value.rules_hash !== RULES_HASH) return 'other_rules';
  return reading.value.run_hash === hashOf(run) ? reading.value : 'not_kept';
}
