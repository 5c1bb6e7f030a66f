import { useState, type ReactElement } from 'react';
import { CodexDialog } from '../../codex/CodexDialog';
import { Button } from '../../kit/Button';
import { Confirm, Dialog } from '../../kit/Dialog';
import { useText } from '../../kit/services';
import { SettingsDialog } from '../../settings/SettingsDialog';

interface PauseMenuProps {
  onResume: () => void;
  onSuspend: () => void;
  onGiveUp: () => void;
}

export function PauseMenu({ onResume, onSuspend, onGiveUp }: PauseMenuProps): ReactElement {
  const { t } = useText();
  const [page, setPage] = useState<'menu' | 'codex' | 'settings' | 'giveUp'>('menu');
  const back = (): void => setPage('menu');
  if (page === 'codex') return <CodexDialog onClose={back} />;
  if (page === 'settings') return <SettingsDialog onClose={back} />;
  if (page === 'giveUp') {
    return (
      <Confirm
        title={t('hud.menu.giveUpTitle')}
        confirmLabel={t('hud.menu.giveUp')}
        onConfirm={onGiveUp}
        onCancel={back}
      >
        {t('hud.menu.giveUpWarning')}
      </Confirm>
    );
  }
  return (
    <Dialog title={t('hud.menu.title')} onClose={onResume} bannerWidth={260}>
      <div className="grid gap-3 px-8 pb-2">
        <Button tone="green" size="large" onClick={() => onResume()}>
          {t('hud.menu.resume')}
        </Button>
        <Button onClick={() => setPage('codex')}>{t('menu.codex')}</Button>
        <Button onClick={() => setPage('settings')}>{t('settings.title')}</Button>
        <Button onClick={() => onSuspend()}>{t('hud.menu.suspend')}</Button>
        <Button tone="red" onClick={() => setPage('giveUp')}>
          {t('hud.menu.giveUp')}
        </Button>
      </div>
    </Dialog>
  );
}
