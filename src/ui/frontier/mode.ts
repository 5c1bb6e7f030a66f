import { frontierMachine } from '../../flow/frontier/frontierMachine';
import { FRONTIER_JOURNAL } from '../../save/battleJournal';
import { FRONTIER_FORMAT } from '../../save/frontier';
import { defineMode } from '../kit/modeScreens';
import './frontier.css';
import { StageBattle } from './StageBattle';
import { StageMapScreen } from './StageMapScreen';
import { StageResultScreen } from './StageResultScreen';

export const mode = defineMode({
  machine: frontierMachine,
  screens: { stage_map: StageMapScreen, battle: StageBattle, stage_result: StageResultScreen },
  saves: [FRONTIER_FORMAT, FRONTIER_JOURNAL],
});
