import type { TowerKind } from '../../rules/battle/definitions';
import type { Difficulty } from '../../rules/core/difficulty';
import { pickOne, streamOf } from '../../rules/core/random';
import type {
  Attempt,
  Challenge,
  FrontierCatalogue,
  FrontierHero,
} from '../../rules/frontier/definitions';
import { newProgress } from '../../rules/frontier/progress';
import { stageSetupOf, starsEarnedBy } from '../../rules/frontier/stageBattle';
import { IDLE_POLICY } from '../battle/battleBots';
import { buyTowerByLot, castFirstSkill, slowly } from '../battle/novice';
import { playBattle, type PlayedBattle } from '../battle/playBattle';
import { firstOf, ifLegal, type Policy } from '../battle/policy';
import { randomPolicy } from '../battle/random';
import { callWhenSafe, startFirstWave } from '../battle/waves';
import type { Bot } from '../bot';
import { LANE_DEFENCE } from '../towers/laneDefence';
import { planTowers } from '../towers/planTowers';
import { aimTowers } from './aimTowers';
import { buyCommissions } from './commissions';
import { castSkills, headOff } from './heroPolicies';
import { workDevice } from './workDevice';

/** What `skilled` can be denied on a stage, where there are no cards and no equipment. */
export const STAGE_SYSTEMS = ['towers', 'movement'] as const;

/** `early` calls each wave the moment it can; `never` lets every break run out. */
export const CALLS = ['early', 'never'] as const;

export type Calls = (typeof CALLS)[number];

const CALLERS: Readonly<Record<Calls, Policy>> = {
  early: (battle) => ifLegal(battle, { type: 'callWave' }),
  never: startFirstWave,
};

export interface StageOptions {
  readonly stageId: string;
  readonly seed: string;
  readonly bot: Bot;
  readonly difficulty: Difficulty;
  readonly challenge?: Challenge;
  readonly endless?: boolean;
  /** Left out, the seed picks the race and class. */
  readonly hero?: FrontierHero;
  /** Holds `skilled` to one kind of tower. */
  readonly only?: TowerKind;
  /** Left out, `skilled` calls a wave once the field is all but clear. */
  readonly calls?: Calls;
  readonly without?: (typeof STAGE_SYSTEMS)[number];
}

export interface PlayedStage extends PlayedBattle {
  readonly attempt: Attempt;
  readonly stars: number;
  readonly hero: FrontierHero;
}

export function stagePolicy({ bot, seed, only, calls, without }: StageOptions): Policy {
  switch (bot) {
    case 'idle':
      return IDLE_POLICY;
    case 'random':
      return randomPolicy(streamOf(seed, 'bot', bot));
    case 'novice': {
      const buyTower = buyTowerByLot(streamOf(seed, 'bot', bot));
      return slowly(firstOf(buyTower, startFirstWave, castFirstSkill, headOff));
    }
    case 'skilled':
      return firstOf(
        ...(without === 'towers' ? [] : [planTowers(LANE_DEFENCE, only)]),
        workDevice,
        buyCommissions,
        castSkills,
        ...(without === 'movement' ? [] : [headOff]),
        aimTowers,
        calls ? CALLERS[calls] : callWhenSafe,
      );
  }
}

function heroFrom({ races, classes }: FrontierCatalogue, seed: string): FrontierHero {
  const random = streamOf(seed, 'bot', 'hero');
  return {
    race_id: pickOne(random, Object.keys(races)),
    class_id: pickOne(random, Object.keys(classes)),
  };
}

/** Plays one stage with no star upgrades. */
export function playStage(catalogue: FrontierCatalogue, options: StageOptions): PlayedStage {
  const { stageId, seed, difficulty, challenge, hero = heroFrom(catalogue, seed) } = options;
  const progress = { ...newProgress(catalogue), hero };
  const variant = options.endless ? 'endless' : challenge;
  const attempt: Attempt = { stage_id: stageId, difficulty, seed, ...(variant && { variant }) };
  const setup = stageSetupOf(catalogue, progress, attempt);
  const played = playBattle(catalogue, setup, stagePolicy(options));
  return {
    ...played,
    hero,
    attempt,
    stars: starsEarnedBy(catalogue, attempt, played.summary),
  };
}
