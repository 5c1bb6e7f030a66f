import { isAlive } from '../../effects/combatant';
import { settle } from '../../effects/queue';
import type { Battle, BattleKind } from '../battle';
import { arenaBossOf, heldGripOf, type BossFight } from '../bosses/fight';
import { gripMarksOf } from '../bosses/gripSigns';
import { rollWagonBack } from '../bosses/grips/chainGrip';
import { advancePowers, powersOf, undoPower } from '../bosses/powers';
import { ticksOf } from '../clock';
import { retire } from '../combat/casualties';
import { defOf } from '../combat/qualities';
import { livingEnemies } from '../combat/targeting';
import type { Enemy } from '../units';
import { openPick } from '../waves/picks';
import { nextWave, startWave } from '../waves/waves';
import { taskOf } from './battleKind';

function noteEntrance(battle: Battle, fight: BossFight): void {
  const boss = livingEnemies(battle).find((enemy) => defOf(battle, enemy).powers.length > 0);
  if (!boss) return;
  fight.bossId = boss.id;
  for (const { id, first } of powersOf(battle, boss)) {
    fight.dueAt[id] = battle.state.tick + ticksOf(first);
  }
  battle.emit({ type: 'bossEntered', unitId: boss.id, enemyId: boss.defId });
}

/** There are no breaks: each escort comes on time, or with the next phase, and brings its pick. */
function callEscort(battle: Battle, boss: Enemy): void {
  const { waves, tick } = battle.state;
  const wave = nextWave(battle);
  const waited = tick - (waves.at(-1)?.startedAt ?? tick);
  const isDue = waited >= ticksOf(battle.catalogue.battleTuning.boss.waveSeconds);
  if (!wave || !(isDue || boss.phase >= waves.length)) return;
  startWave(battle, wave);
  openPick(battle, waves.length - 1);
}

/** Its escort scatters, and all that it held comes back. */
function endFight(battle: Battle, boss: Enemy): void {
  for (const { id } of powersOf(battle, boss)) undoPower(battle, id);
  for (const enemy of livingEnemies(battle)) retire(battle, enemy);
  taskOf(battle, 'boss').isBossDead = true;
  battle.emit({ type: 'bossFell', unitId: boss.id, enemyId: boss.defId });
}

/** A boss in its arena, with its powers, and waves for an escort. It ends with the boss. */
export const BOSS: BattleKind = {
  open: () => ({
    kind: 'boss',
    bossId: null,
    isBossDead: false,
    dueAt: {},
    areaIds: {},
    restsUntil: 0,
    volley: null,
    grip: null,
  }),
  advance(battle) {
    // What is still queued might kill the boss in the middle of a power.
    settle(battle);
    const fight = taskOf(battle, 'boss');
    if (fight.bossId === null) noteEntrance(battle, fight);
    const boss = arenaBossOf(battle);
    if (!boss || !isAlive(boss)) return;
    advancePowers(battle, fight, boss);
    if (heldGripOf(battle)?.kind !== 'chain') rollWagonBack(battle);
    callEscort(battle, boss);
  },
  killed(battle, enemy) {
    if (defOf(battle, enemy).powers.length > 0) endFight(battle, enemy);
  },
  marks: gripMarksOf,
  drivesBosses: true,
  keepsWaveOpen: () => true,
  isWon: (battle) => taskOf(battle, 'boss').isBossDead,
};
