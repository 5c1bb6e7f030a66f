import type { ComponentProps, ReactElement } from 'react';
import { lookup } from '../../rules/core/table';
import { EffectLines } from '../cards/EffectText';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { arenaPerksOf, armourTextOf, foePerksOf } from './foeWording';
import { laneDescriptionOf } from './laneDescription';
import { PowerList } from './PowerList';

interface EnemyTooltipProps extends Omit<ComponentProps<typeof Tooltip>, 'content'> {
  enemyId: string;
  /** A boss there uses its powers. */
  isInArena?: boolean;
}

export function EnemyTooltip({ enemyId, isInArena, ...tooltip }: EnemyTooltipProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { name, description } = text;
  const def = lookup(catalogue.enemies, enemyId);
  const usesPowers = isInArena && def.boss;
  const perks = usesPowers ? arenaPerksOf(def) : foePerksOf(def);
  const content = (
    <>
      <span className="block text-sm text-loss">{name('enemyRole', def.role)}</span>
      {def.boss && !usesPowers ? laneDescriptionOf(text, enemyId) : description('enemy', enemyId)}
      {usesPowers && <PowerList bossId={enemyId} />}
      <span className="mt-1 block text-sm text-faded">
        <EffectLines effects={[...armourTextOf(def), ...perks]} />
      </span>
    </>
  );
  return <Tooltip title={name('enemy', enemyId)} content={content} {...tooltip} />;
}
