import { frontierMachine } from '../../flow/frontier/frontierMachine';
import { FRONTIER_SAVES } from '../../flow/frontier/saves';
import { defineMode } from '../kit/modeScreens';
import './frontier.css';
import { StageBattle } from './StageBattle';
import { StageMapScreen } from './StageMapScreen';
import { StageResultScreen } from './StageResultScreen';

export const mode = defineMode({
  machine: frontierMachine,
  screens: { stage_map: StageMapScreen, battle: StageBattle, stage_result: StageResultScreen },
  saves: FRONTIER_SAVES,
});
