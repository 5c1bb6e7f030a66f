import type { Challenge } from '../../rules/frontier/definitions';
import type { Translator } from '../../text/translator';

export function challengeNameOf(text: Translator, stageId: string, challenge: Challenge): string {
  return text.phrase({ key: `challengeName.${stageId}.${challenge}` });
}
