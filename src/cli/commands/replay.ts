import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Command } from 'commander';
import { openReplayFile, verify } from '../../play/replay/openReplay';
import type { Rulebook } from '../../replay/rulebook';
import type { TextFile } from '../../save/jsonFile';
import { REPLAY_LIMITS, type ReplayFault } from '../../save/replayFile';
import { loadTranslator } from '../../text/translator';
import { jsonOption } from '../options';
import { printJson, printLine } from '../output';
import { messageOf, userPath } from '../paths';

type Finding =
  | { readonly ok: true; readonly hash: string; readonly score?: number }
  | {
      readonly ok: false;
      readonly hash: string | null;
      readonly cause: ReplayFault | 'diverged';
      readonly detail?: string;
    };

async function fileAt(path: string): Promise<TextFile> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error(`${path} is not a file`);
  return openAsBlob(path);
}

async function examine(path: string, live: Rulebook): Promise<Finding> {
  const file = await fileAt(path).catch(messageOf);
  if (typeof file === 'string') return { ok: false, hash: null, cause: 'unreadable', detail: file };
  const reading = await openReplayFile(file, live);
  if (!reading.ok) return { ok: false, hash: null, cause: reading.reason };
  const verdict = verify(reading.replay);
  if (!verdict.ok) return { ...verdict, cause: 'diverged' };
  return { ok: true, hash: verdict.hash, score: verdict.score };
}

function verifiedLine({ hash, score }: Extract<Finding, { ok: true }>): string {
  const scored = score === undefined ? '' : ` Its score is ${score}.`;
  return `Verified: the replay ends at hash ${hash}.${scored}`;
}

export function replayCommand(live: Rulebook): Command {
  return new Command('replay')
    .description('play a replay through, and check that it ends as it was recorded')
    .argument('<file>', 'a replay saved in the game, or by --record')
    .addOption(jsonOption())
    .action(async (typed: string, { json }: { json?: boolean }) => {
      const finding = await examine(userPath(typed), live);
      if (json) printJson(finding);
      else if (finding.ok) printLine(verifiedLine(finding));
      if (finding.ok) return;

      const { t } = await loadTranslator('en');
      const cause = t(`replay.fault.${finding.cause}`, REPLAY_LIMITS);
      const detail = finding.detail ? ` (${finding.detail})` : '';
      process.stderr.write(`error: ${typed}: ${cause}${detail}\n`);
      process.exitCode = 1;
    });
}
