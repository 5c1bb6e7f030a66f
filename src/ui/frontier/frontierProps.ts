import type { frontierMachine } from '../../flow/frontier/frontierMachine';
import type { ScreenProps } from '../kit/modeScreens';

export type FrontierProps = ScreenProps<typeof frontierMachine>;
