import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useText } from '../kit/services';

interface WaveMedalProps {
  wave: number;
  caption: string;
  className?: string;
}

/** A count of endless waves, where a stage has its stars. */
export function WaveMedal({ wave, caption, className }: WaveMedalProps): ReactElement {
  return (
    <p
      className={clsx(
        'grid flex-none justify-items-center gap-0.5 text-center text-lg/5 compact:text-xs/3.5',
        className,
      )}
    >
      <span className="ink glossy grid size-18 place-content-center rounded-full border-3 border-ink bg-[#c9362c] text-4xl text-gold compact:size-10 compact:border-2 compact:text-lg">
        {wave}
      </span>
      {caption}
    </p>
  );
}

/** How an endless battle stands beside the field's best, which counts it already. */
export function BestWave({ held, best }: { held: number; best: number }): ReactElement {
  const { t } = useText();
  return (
    <div className="text-2xl text-ink compact:text-lg">
      {t('endless.best', { wave: best })}
      <p className="text-lg text-gain compact:text-sm">
        {held > 0 && held >= best ? t('endless.isBest') : t('endless.comeBack')}
      </p>
    </div>
  );
}
