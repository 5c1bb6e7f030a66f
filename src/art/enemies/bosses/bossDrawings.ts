import { alphaWolf } from './alphaWolf';
import { banditQueen } from './banditQueen';
import type { BossDrawing } from './bossRig';
import { demonKing, demonKing2, demonKing3 } from './demonKing';
import { drownedAdmiral } from './drownedAdmiral';
import { elderTreant } from './elderTreant';
import { emberDrake } from './emberDrake';
import { forgeColossus } from './forgeColossus';
import { frostTroll } from './frostTroll';
import { lichQueen } from './lichQueen';
import { ogreKing } from './ogreKing';
import { spiderMatriarch } from './spiderMatriarch';

/** By the name that an enemy's `art` gives. */
export const BOSS_DRAWINGS: Readonly<Record<string, BossDrawing>> = {
  alphaWolf,
  banditQueen,
  ogreKing,
  elderTreant,
  frostTroll,
  spiderMatriarch,
  lichQueen,
  drownedAdmiral,
  emberDrake,
  forgeColossus,
  demonKing,
  demonKing2,
  demonKing3,
};
