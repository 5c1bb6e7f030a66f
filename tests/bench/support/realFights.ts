import type { PlayedBattle } from '../../../src/bots/battle/playBattle';
import { playExpedition } from '../../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { createExpedition } from '../../../src/rules/expedition/newExpedition';
import { after } from '../../support/expedition';

export interface RecordedFight {
  setup: BattleSetup;
  log: PlayedBattle['log'];
  ticks: number;
}

function fightsOf(seed: string): RecordedFight[] | undefined {
  const { won, log } = playExpedition(CATALOGUE, { seed, bot: 'skilled', difficulty: 'normal' });
  if (!won) return undefined;
  let run = createExpedition(CATALOGUE, seed);
  const fights: RecordedFight[] = [];
  for (const { command, battle } of log) {
    if (battle && command.type === 'finishBattle') {
      const setup = battleSetupOf(CATALOGUE, run);
      fights.push({ setup, log: battle, ticks: command.summary.ticks });
    }
    run = after(run, command);
  }
  return fights;
}

/** The last battle and the last escort of the first won run that has both. */
export function realFights(): Record<'boss' | 'escort', RecordedFight> {
  for (let number = 0; number < 20; number += 1) {
    const fights = fightsOf(`play-${number}`);
    const escort = fights?.findLast(({ setup }) => setup.kind === 'escort');
    if (fights && escort) return { boss: fights.at(-1)!, escort };
  }
  throw new Error('The bot won no run with an escort in it.');
}
