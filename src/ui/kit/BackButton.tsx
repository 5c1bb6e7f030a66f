import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Art } from './Art';
import { Button } from './Button';
import { useFrame } from './frame';
import { useBack } from './input/actions';
import { useText } from './services';

interface BackButtonProps {
  onClick: () => void;
  /** Replaces its usual place, the top left corner. */
  className?: string;
}

/** Esc, a gamepad's B and the browser's Back press it too. */
export function BackButton({
  onClick,
  className = 'absolute top-3 left-3 compact:top-1.5 compact:left-1.5',
}: BackButtonProps): ReactElement {
  const { t } = useText();
  useBack(onClick);
  return (
    <Button
      tone="wood"
      aria-label={t('common.back')}
      onClick={() => onClick()}
      className={clsx('h-14 w-16 px-0 compact:h-11 compact:w-12', className)}
    >
      <Art drawing={ICONS.back} size={useFrame().isCompact ? 30 : 42} />
    </Button>
  );
}
