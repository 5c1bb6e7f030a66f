import type { ReactElement } from 'react';
import { potionArt } from '../../art/potions/potionArt';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { Belt } from './Belt';
import { PotionNotes } from './PotionNotes';

interface PotionSwapProps {
  /** The potion that there is no room for. */
  offered: string;
  potions: readonly string[];
  hint: string;
  onSwap: (pocket: number) => void;
}

/** A full belt beside one more potion. Pressing a pocket gives its potion up for the new one. */
export function PotionSwap({ offered, potions, hint, onSwap }: PotionSwapProps): ReactElement {
  const { t, name } = useText();
  return (
    <section
      aria-label={t('belt.full')}
      className="paper flex flex-none items-center gap-2 px-3 pt-1 pb-2 compact:gap-1 compact:px-1.5 compact:pt-0.5 compact:pb-1"
    >
      <Belt potions={[offered]} />
      <p className="min-w-0 flex-1 leading-5 compact:text-xs compact:leading-3.5">
        <span className="block text-lg text-loss compact:text-sm compact:leading-4">
          {name('potion', offered)}
        </span>
        {hint}
      </p>
      <div className="belt">
        {potions.map((id, pocket) => (
          <Tooltip key={pocket} title={name('potion', id)} content={<PotionNotes potionId={id} />}>
            <Pressable
              aria-label={t('belt.swapFor', { name: name('potion', id) })}
              className="pocket"
              onClick={() => onSwap(pocket)}
            >
              <Art drawing={potionArt(id)} size={40} />
            </Pressable>
          </Tooltip>
        ))}
      </div>
    </section>
  );
}
