import { expeditionMachine } from '../../flow/expedition/expeditionMachine';
import { DAILY_SAVES } from '../../flow/expedition/daily';
import { EXPEDITION_SAVES } from '../../flow/expedition/saves';
import { defineMode } from '../kit/modeScreens';
import { Battle, JobChoice, OnTheRoad, Prep, RunResult, Duel } from './screens';

export const mode = defineMode({
  machine: expeditionMachine,
  screens: {
    chapter_prep: Prep,
    world_map: OnTheRoad,
    node_resolve: OnTheRoad,
    battle: Battle,
    battle_reward: OnTheRoad,
    node_result: OnTheRoad,
    duel: Duel,
    job_select: JobChoice,
    chapter_result: OnTheRoad,
    crossroads: OnTheRoad,
    run_result: RunResult,
  },
  saves: [...EXPEDITION_SAVES, ...DAILY_SAVES],
});
