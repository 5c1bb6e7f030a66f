import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { CodexDialog } from '../codex/CodexDialog';
import { Button } from '../kit/Button';
import { Confirm, Dialog } from '../kit/Dialog';
import { useEscape } from '../kit/keys';
import { useText } from '../kit/services';
import { SettingsDialog } from '../settings/SettingsDialog';

interface DuelMenuProps {
  onConcede: () => void;
  onLeave: () => void;
}

export function DuelMenu({ onConcede, onLeave }: DuelMenuProps): ReactElement {
  const { t } = useText();
  const [open, setOpen] = useState<'menu' | 'codex' | 'settings' | 'concede' | null>(null);
  const close = (): void => setOpen(null);
  useEscape(() => setOpen('menu'));

  function closeAnd(action: () => void): void {
    close();
    action();
  }

  return (
    <>
      <Button
        icon={ICONS.pause}
        aria-label={t('duel.menu')}
        onClick={() => setOpen('menu')}
        className="absolute top-3 right-3 size-13 px-0"
      />
      {open === 'menu' && (
        <Dialog title={t('duel.menu')} onClose={close}>
          <div className="grid gap-3 px-10">
            <Button tone="green" onClick={close}>
              {t('duel.resume')}
            </Button>
            <Button onClick={() => setOpen('codex')}>{t('menu.codex')}</Button>
            <Button onClick={() => setOpen('settings')}>{t('settings.title')}</Button>
            <Button onClick={() => closeAnd(onLeave)}>{t('duel.leave')}</Button>
            <Button tone="red" onClick={() => setOpen('concede')}>
              {t('duel.concede')}
            </Button>
          </div>
        </Dialog>
      )}
      {open === 'codex' && <CodexDialog onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'concede' && (
        <Confirm
          title={t('duel.concede')}
          confirmLabel={t('duel.concede')}
          onConfirm={() => closeAnd(onConcede)}
          onCancel={close}
        >
          {t('duel.concedeWarning')}
        </Confirm>
      )}
    </>
  );
}
