import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { BarButton } from '../../kit/BottomBar';
import type { ButtonProps } from '../../kit/Button';
import { useBack } from '../../kit/input/actions';
import { useText } from '../../kit/services';

/** The green button at the end of the bottom bar, which moves the run on. */
export function OnwardButton({ icon = ICONS.tick, ...button }: ButtonProps): ReactElement {
  return (
    <BarButton
      tone="green"
      icon={icon}
      className="min-w-48! flex-none text-2xl! compact:min-w-26! compact:text-base!"
      {...button}
    />
  );
}

interface PanelButtonProps extends ComponentProps<typeof BarButton> {
  /** Shows only its icon, for a crowded bar. */
  isWordless?: boolean;
}

/** Opens a panel. In a compact bar its name stands under its icon. */
export function PanelButton({
  isLesser,
  isWordless = false,
  children,
  ...button
}: PanelButtonProps): ReactElement {
  return (
    <BarButton
      isLesser={isLesser}
      className={clsx(
        'relative flex-none px-3! compact:min-w-12! compact:px-1!',
        isWordless ? 'min-w-0!' : 'min-w-32!',
        !isLesser &&
          'compact:flex-col compact:gap-0! compact:text-xs! compact:leading-3 compact:[&>img]:size-5!',
      )}
      {...button}
    >
      {isWordless ? <span className="sr-only">{children}</span> : children}
    </BarButton>
  );
}

/** Esc presses it too. */
export function MainMenuButton({
  onClick,
  label,
}: {
  onClick: () => void;
  label?: string;
}): ReactElement {
  const { t } = useText();
  useBack(onClick);
  return (
    <PanelButton icon={ICONS.back} isLesser onClick={() => onClick()}>
      {label ?? t('run.mainMenu')}
    </PanelButton>
  );
}
