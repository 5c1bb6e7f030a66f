import { expedition, stage, trial } from '../../src/cli/players';
import type { Replay } from '../../src/replay/replay';
import { verify } from '../../src/replay/verify';
import { hashOf } from '../../src/rules/core/hash';
import { readReplay, replayText } from '../../src/save/replayFile';

const RECORDED = { seed: 'sample', difficulty: 'hard', isRecorded: true } as const;

/** Bots that lose early, so each is quick to record and to play. */
export const SHORT_REPLAYS = {
  expedition: () => expedition({ ...RECORDED, bot: 'idle' }).replay!,
  stage: () => stage({ ...RECORDED, bot: 'random', stageId: 'meadow_road' }).replay!,
  trials: () => trial({ ...RECORDED, bot: 'random', classId: 'warrior' }).replay!,
};

export const readText = (text: string, rulesHash?: string) =>
  readReplay(new Blob([text]), rulesHash);

/** The hash that a replay reaches once it has been written to a file and read back. */
export async function hashFromFile(replay: Replay) {
  const reading = await readText(replayText(replay));
  if (!reading.ok) throw new Error(`The replay was refused: ${reading.reason}`);
  const verdict = verify(reading.replay);
  if (!verdict.ok) throw new Error(`The replay diverged: ${verdict.detail}`);
  return verdict.hash;
}

/** A replay's text, changed by someone who also knows how to mend its checksum. */
export function forged(text: string, change: (content) => void = () => undefined) {
  const content = JSON.parse(text);
  delete content.checksum;
  change(content);
  return JSON.stringify({ ...content, checksum: hashOf(content) });
}
