// The entry of the bundle that a release keeps for its replays.
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH } from '../../src/content/rulesHash';
import { liveRulebook } from '../../src/play/replay/liveRulebook';
import type { Rulebook } from '../../src/replay/rulebook';

export const rulebook: Rulebook = liveRulebook(CATALOGUE, RULES_HASH);
