import { existsSync, readFileSync } from 'node:fs';
import { expedition, stage, trial } from '../../src/cli/players';
import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { playBattle } from '../../src/bots/battle/playBattle';
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH } from '../../src/content/rulesHash';
import { battleReplay } from '../../src/replay/recording';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { findOpening } from '../e2e/opening';
import { underLiveRules, verdictOn } from '../support/replays';

const PLAY = { seed: 'golden', bot: 'skilled', difficulty: 'normal', isRecorded: true } as const;

function firstBattle() {
  const { inBattle } = findOpening('normal');
  const setup = battleSetupOf(CATALOGUE, inBattle);
  const { summary, log } = playBattle(CATALOGUE, setup, wagonPolicy('skilled', setup.seed));
  return { replay: underLiveRules(battleReplay(inBattle, { summary, commands: log })) };
}

/** How each golden replay is recorded. The random bot gives the commands that skill never would. */
export const GOLDENS = {
  expedition: () => expedition({ ...PLAY, difficulty: 'easy', party: 'random' }),
  battle: firstBattle,
  expeditionAtRandom: () => expedition({ ...PLAY, bot: 'random' }),
  stage: () => stage({ ...PLAY, stageId: 'lich_court' }),
  stageAtRandom: () => stage({ ...PLAY, stageId: 'twin_trails', bot: 'random' }),
  trials: () => trial({ ...PLAY, classId: 'magician' }),
};

export const ADVICE = {
  stale: 'The rules hash has changed since this replay was recorded. Run `npm run golden`.',
  drifted:
    'An outcome has changed and the rules hash has not. Undo the change, or raise RULES_VERSION ' +
    'in src/content/rulesHash.ts and run `npm run golden`.',
};

export const fileOf = (name: string) => new URL(`./${name}.replay`, import.meta.url);

export async function standingOf(text: string): Promise<'holds' | keyof typeof ADVICE> {
  if (JSON.parse(text).rules_hash !== RULES_HASH) return 'stale';
  return (await verdictOn(text)).ok ? 'holds' : 'drifted';
}

export async function standingOfGolden(name: string) {
  return existsSync(fileOf(name)) ? standingOf(readFileSync(fileOf(name), 'utf8')) : 'stale';
}
