import { expedition, stage, trial } from '../../src/cli/players';
import { liveRulebook } from '../../src/play/replay/liveRulebook';
import { openReplay, openReplayFile, verify } from '../../src/play/replay/openReplay';
import type { Replay } from '../../src/replay/replay';
import { savedReplay, type SavedReplay } from '../../src/replay/savedReplay';
import { hashOf } from '../../src/rules/core/hash';
import { replayText } from '../../src/save/replayFile';
import { CONTENT } from './modes';

const RECORDED = { seed: 'sample', difficulty: 'hard', isRecorded: true } as const;

const LIVE_RULES = liveRulebook(CONTENT.catalogue, CONTENT.rulesHash);

/** Bots that lose early, so each is quick to record and to play. */
export const SHORT_REPLAYS = {
  expedition: () => expedition({ ...RECORDED, bot: 'idle' }).replay!,
  stage: () => stage({ ...RECORDED, bot: 'random', stageId: 'meadow_road' }).replay!,
  trials: () => trial({ ...RECORDED, bot: 'random', classId: 'warrior' }).replay!,
};

export const underLiveRules = (replay: Replay) => savedReplay(CONTENT.rulesHash, replay);

export const readText = (text: string) => openReplayFile(new Blob([text]), LIVE_RULES);

/** The verdict on a file's text, or its refusal. */
export async function verdictOn(text: string) {
  const reading = await readText(text);
  return reading.ok ? verify(reading.replay) : reading;
}

/** What the viewer would show of a replay. */
export async function stepsOf(replay: SavedReplay) {
  return verify((await openReplay(replay, LIVE_RULES)).replay).steps;
}

/** The hash that a replay reaches once it has been written to a file and read back. */
export async function hashFromFile(replay: Replay | SavedReplay) {
  const saved = 'rules_hash' in replay ? replay : underLiveRules(replay);
  const verdict = await verdictOn(replayText(saved));
  if (!verdict.ok) throw new Error(`The replay failed: ${verdict.reason ?? verdict.detail}`);
  return verdict.hash;
}

/** A replay's text, changed by someone who also knows how to mend its checksum. */
export function forged(text: string, change: (content) => void = () => undefined) {
  const content = JSON.parse(text);
  delete content.checksum;
  change(content);
  return JSON.stringify({ ...content, checksum: hashOf(content) });
}
