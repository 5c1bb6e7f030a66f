import clsx from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Board, ROUND_BOARD } from './Board';
import { Button } from './Button';
import { useFrame } from './frame';
import { LayerContext, useDialogLayer } from './input/actions';
import { useHoldBrowserBack } from './input/browserBack';
import { Panel } from './Panel';
import { useText } from './services';

interface DialogProps {
  title: string;
  /** Called by `back`, the close button and a click outside. Without it the player must choose. */
  onClose?: () => void;
  bannerWidth?: number;
  className?: string;
  children: ReactNode;
}

function CloseButton({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useText();
  return (
    <Button
      tone="wood"
      size="small"
      icon={ICONS.cross}
      aria-label={t('common.close')}
      onClick={() => onClose()}
      className="absolute -top-4 -right-4 size-11 px-0 compact:-top-5 compact:-right-1.5"
    />
  );
}

/** A modal wooden panel, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  bannerWidth,
  className,
  children,
}: DialogProps): ReactElement {
  const { element } = useFrame();
  const [opener] = useState(() => document.activeElement);
  const layer = useDialogLayer(onClose);
  useHoldBrowserBack();

  function returnFocus(): void {
    if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal container={element}>
        <Radix.Overlay className={clsx(ROUND_BOARD, 'z-30 bg-ink/65')}>
          <Radix.Content
            asChild
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
            // Esc arrives as the `back` action.
            onEscapeKeyDown={(event) => event.preventDefault()}
          >
            <Board
              title={
                <Radix.Title asChild>
                  <span>{title}</span>
                </Radix.Title>
              }
              bannerWidth={bannerWidth}
              corner={onClose && <CloseButton onClose={onClose} />}
              className={clsx('min-w-120 animate-pop outline-none compact:min-w-90', className)}
            >
              <LayerContext value={layer}>{children}</LayerContext>
            </Board>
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
      <Panel
        surface="paper"
        className="px-6 pt-5 pb-6 text-center text-xl compact:px-4 compact:pt-3 compact:pb-4 compact:text-base"
      >
        {children}
      </Panel>
      <div className="mt-4 grid grid-cols-2 gap-4 compact:mt-2 compact:gap-2">
        <Button onClick={() => onCancel()}>{t('common.cancel')}</Button>
        <Button tone="red" onClick={() => onConfirm()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
