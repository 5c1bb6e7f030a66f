import { TRIALS_SAVES } from '../../flow/trials/saves';
import { trialsMachine } from '../../flow/trials/trialsMachine';
import { defineMode } from '../kit/modeScreens';
import { ClassSelect } from './ClassSelect';
import { LadderScreen } from './LadderScreen';
import { RestScreen } from './RestScreen';
import { CardReward, RelicReward } from './Rewards';
import { TrialDuel } from './TrialDuel';
import { TrialJob } from './TrialJob';
import { TrialResult } from './TrialResult';

export const mode = defineMode({
  machine: trialsMachine,
  screens: {
    class_select: ClassSelect,
    ladder: LadderScreen,
    duel: TrialDuel,
    job_select: TrialJob,
    card_reward: CardReward,
    relic_reward: RelicReward,
    rest: RestScreen,
    trial_result: TrialResult,
  },
  saves: TRIALS_SAVES,
});
