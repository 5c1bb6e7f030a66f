import type { trialsMachine } from '../../flow/trials/trialsMachine';
import type { ScreenProps } from '../kit/modeScreens';

export type TrialsProps = ScreenProps<typeof trialsMachine>;
