import clsx from 'clsx';
import { use, useState, type ReactElement } from 'react';
import { CodexDialog } from '../codex/CodexDialog';
import { Button } from '../kit/Button';
import { Confirm, Dialog } from '../kit/Dialog';
import { useText } from '../kit/services';
import { SettingsDialog } from '../settings/SettingsDialog';
import { PracticeContext } from './practice';

interface FightMenuProps {
  words: Readonly<
    Record<'title' | 'resume' | 'suspend' | 'giveUp' | 'giveUpTitle' | 'giveUpWarning', string>
  >;
  onResume: () => void;
  onSuspend: () => void;
  onGiveUp: () => void;
}

/** The menu over a battle or a duel. */
export function FightMenu({ words, onResume, onSuspend, onGiveUp }: FightMenuProps): ReactElement {
  const { t } = useText();
  const practice = use(PracticeContext);
  const [page, setPage] = useState<'menu' | 'codex' | 'settings' | 'giveUp'>('menu');
  const back = (): void => setPage('menu');
  if (page === 'codex') return <CodexDialog onClose={back} />;
  if (page === 'settings') return <SettingsDialog onClose={back} />;
  if (page === 'giveUp') {
    return (
      <Confirm
        title={words.giveUpTitle}
        confirmLabel={words.giveUp}
        onConfirm={onGiveUp}
        onCancel={back}
      >
        {practice ? t('practice.giveUpWarning') : words.giveUpWarning}
      </Confirm>
    );
  }
  return (
    <Dialog title={words.title} onClose={onResume} bannerWidth={260}>
      <div className="grid gap-3 px-8 pb-2 compact:gap-2 compact:px-2 compact:pb-0">
        <Button tone="green" size="large" onClick={() => onResume()}>
          {words.resume}
        </Button>
        {practice && <Button onClick={() => practice.onRetry()}>{t('practice.retry')}</Button>}
        {/* Side by side in practice, so that a phone still has room for every row. */}
        <div className={clsx('grid gap-[inherit]', practice && 'grid-cols-2')}>
          <Button onClick={() => setPage('codex')}>{t('menu.codex')}</Button>
          <Button onClick={() => setPage('settings')}>{t('settings.title')}</Button>
        </div>
        <Button onClick={() => onSuspend()}>{practice ? t('practice.back') : words.suspend}</Button>
        <Button tone="red" onClick={() => setPage('giveUp')}>
          {words.giveUp}
        </Button>
      </div>
    </Dialog>
  );
}
