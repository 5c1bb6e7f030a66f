import type { ReactElement } from 'react';
import { potionArt } from '../../art/potions/potionArt';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';
import { PotionNotes } from './PotionNotes';

/** A potion with its rules in view, for a compact frame that has no room for the belt. */
export function PotionSlip({ potionId }: { potionId: string }): ReactElement {
  const { name } = useText();
  return (
    <div className="paper w-48 min-w-0 px-2 pt-1 pb-2 text-xs leading-3.5">
      <h3 className="flex items-center gap-1 text-sm leading-4 text-loss">
        <Art drawing={potionArt(potionId)} size={40} />
        {name('potion', potionId)}
      </h3>
      <PotionNotes potionId={potionId} />
    </div>
  );
}
