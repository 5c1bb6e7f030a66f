import clsx from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Banner } from './Banner';
import { Button } from './Button';
import { useFrame } from './frame';
import { PassEscapeContext } from './keys';
import { Panel } from './Panel';
import { useText } from './services';

interface DialogProps {
  title: string;
  /** Called by Esc, the close button and a click outside. Without it the player must choose. */
  onClose?: () => void;
  bannerWidth?: number;
  className?: string;
  children: ReactNode;
}

/** A modal wooden panel, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  bannerWidth = 300,
  className,
  children,
}: DialogProps): ReactElement {
  const { t } = useText();
  const { element } = useFrame();
  const [opener] = useState(() => document.activeElement);

  function returnFocus(): void {
    if (opener instanceof HTMLElement) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal container={element}>
        <Radix.Overlay className="absolute inset-0 z-30 grid place-items-center bg-ink/65 pt-8">
          <Radix.Content asChild aria-describedby={undefined} onCloseAutoFocus={returnFocus}>
            <Panel
              className={clsx('min-w-120 animate-pop px-6 pt-12 pb-6 outline-none', className)}
            >
              <Banner width={bannerWidth} className="absolute -top-9 left-1/2 -translate-x-1/2">
                <Radix.Title asChild>
                  <span>{title}</span>
                </Radix.Title>
              </Banner>
              <PassEscapeContext value={() => onClose?.()}>{children}</PassEscapeContext>
              {onClose && (
                <Button
                  tone="wood"
                  size="small"
                  icon={ICONS.cross}
                  aria-label={t('common.close')}
                  onClick={() => onClose()}
                  className="absolute -top-4 -right-4 size-11 px-0"
                />
              )}
            </Panel>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps {
  title: string;
  confirmLabel: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirm({
  title,
  confirmLabel,
  onConfirm,
  onCancel,
  children,
}: ConfirmProps): ReactElement {
  const { t } = useText();
  return (
    <Dialog title={title} onClose={onCancel} className="w-130">
      <Panel surface="paper" className="px-6 pt-5 pb-6 text-center text-xl">
        {children}
      </Panel>
      <div className="mt-4 grid grid-cols-2 gap-4">
        <Button onClick={() => onCancel()}>{t('common.cancel')}</Button>
        <Button tone="red" onClick={() => onConfirm()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
