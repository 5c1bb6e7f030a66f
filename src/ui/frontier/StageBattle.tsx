import type { ReactElement } from 'react';
import { sessionOf } from '../../flow/battle/battleMachine';
import { newEnemiesOf } from '../../rules/frontier/stageBattle';
import { bestWaveAt } from '../../rules/frontier/variants';
import { BattleScreen } from '../battle/BattleScreen';
import { useCatalogue } from '../kit/catalogue';
import { BuildAsBefore } from './BuildAsBefore';
import type { FrontierProps } from './frontierProps';
import { NewEnemies } from './NewEnemies';
import { Quartermaster } from './Quartermaster';

export function StageBattle({ snapshot, send }: FrontierProps): ReactElement | null {
  const catalogue = useCatalogue();
  const { battle } = snapshot.children;
  const { progress } = snapshot.context;
  if (!battle) return null;
  const session = sessionOf(battle);
  return (
    <BattleScreen session={session} onSuspend={() => send({ type: 'suspend' })}>
      {progress.attempt?.variant === 'endless' && (
        <Quartermaster session={session} best={bestWaveAt(progress, progress.attempt.stage_id)} />
      )}
      {progress.attempt && <BuildAsBefore session={session} attempt={progress.attempt} />}
      {progress.attempt && (
        <NewEnemies
          session={session}
          enemyIds={newEnemiesOf(catalogue, progress, progress.attempt.stage_id)}
        />
      )}
    </BattleScreen>
  );
}
