import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Art } from './Art';
import { useText } from './services';

interface PriceProps {
  amount: number;
  affordable?: boolean;
  className?: string;
}

/** A sum of gold, at the size of the text around it. */
export function Price({ amount, affordable = true, className }: PriceProps): ReactElement {
  const { t } = useText();
  return (
    <span
      className={clsx(
        'ink inline-flex items-center gap-[0.25em]',
        affordable ? 'text-gold' : 'text-bad',
        className,
      )}
    >
      <Art
        drawing={ICONS.coin}
        label={t('common.gold')}
        style={{ width: '1.2em', height: '1.2em' }}
      />
      {amount}
    </span>
  );
}
