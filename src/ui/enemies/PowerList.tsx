import type { ReactElement } from 'react';
import { powerArt } from '../../art/enemies/powerArt';
import { lookup } from '../../rules/core/table';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';

/** A boss's three powers, each with its answer. */
export function PowerList({ bossId }: { bossId: string }): ReactElement {
  const { t, name, description } = useText();
  const { powers } = lookup(useCatalogue().enemies, bossId);
  const { isCompact } = useFrame();
  return (
    <ul aria-label={t('bossScene.powers')} className="mt-1 grid gap-1 text-left compact:gap-0.5">
      {powers.map(({ id }) => (
        <li
          key={id}
          className="flex items-center gap-1.5 text-sm leading-4 compact:text-xs compact:leading-3"
        >
          <Art drawing={powerArt(id)} size={isCompact ? 22 : 32} className="flex-none" />
          <span>
            <span className="mr-1.5 text-loss">{name('bossPower', id)}</span>
            {description('bossPower', id)}
          </span>
        </li>
      ))}
    </ul>
  );
}
