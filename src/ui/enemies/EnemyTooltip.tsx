import type { ComponentProps, ReactElement } from 'react';
import { lookup } from '../../rules/core/table';
import { EffectLines } from '../cards/EffectText';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { armourTextOf, foeTraitsOf } from './foeWording';

interface EnemyTooltipProps extends Omit<ComponentProps<typeof Tooltip>, 'content'> {
  enemyId: string;
}

export function EnemyTooltip({ enemyId, ...tooltip }: EnemyTooltipProps): ReactElement {
  const catalogue = useCatalogue();
  const { name, description } = useText();
  const def = lookup(catalogue.enemies, enemyId);
  const content = (
    <>
      <span className="block text-sm text-loss">{name('enemyRole', def.role)}</span>
      {description('enemy', enemyId)}
      <span className="mt-1 block text-sm text-faded">
        <EffectLines effects={[...armourTextOf(def), ...foeTraitsOf(def)]} />
      </span>
    </>
  );
  return <Tooltip title={name('enemy', enemyId)} content={content} {...tooltip} />;
}
