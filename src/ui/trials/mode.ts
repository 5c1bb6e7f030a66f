import { createElement } from 'react';
import { TRIALS_SAVES } from '../../flow/trials/saves';
import { trialsMachine } from '../../flow/trials/trialsMachine';
import { HostNameContext } from '../cards/hostName';
import { defineMode, type Mode } from '../kit/modeScreens';
import { ClassSelect } from './ClassSelect';
import { LadderScreen } from './LadderScreen';
import { PedlarScreen } from './PedlarScreen';
import { RestScreen } from './RestScreen';
import { CardReward, RelicReward } from './Rewards';
import { TrialsDeed } from './TrialsDeed';
import { TrialsDuel } from './TrialsDuel';
import { TrialsJob } from './TrialsJob';
import { TrialsResult } from './TrialsResult';
import { WaysideScreen } from './WaysideScreen';
import { TrialsAnvil } from './TrialsAnvil';

const trials = defineMode({
  machine: trialsMachine,
  screens: {
    class_select: ClassSelect,
    ladder: LadderScreen,
    duel: TrialsDuel,
    deed: TrialsDeed,
    anvil: TrialsAnvil,
    job_select: TrialsJob,
    card_reward: CardReward,
    relic_reward: RelicReward,
    rest: RestScreen,
    wayside: WaysideScreen,
    pedlar: PedlarScreen,
    trial_result: TrialsResult,
  },
  saves: TRIALS_SAVES,
});

/** Every card and relic in Trials reads as it does in a duel. */
export const mode: Mode = {
  ...trials,
  show: (...screen) => createElement(HostNameContext, { value: 'duel' }, trials.show(...screen)),
};
