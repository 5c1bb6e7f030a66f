import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Button } from '../kit/Button';
import { useActions } from '../kit/input/actions';
import { useText } from '../kit/services';
import { FightMenu } from '../menu/FightMenu';

interface DuelMenuProps {
  onConcede: () => void;
  onLeave: () => void;
}

export function DuelMenu({ onConcede, onLeave }: DuelMenuProps): ReactElement {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  useActions({ back: () => setOpen(true), menu: () => setOpen(true) });
  const words = {
    title: t('duel.menu'),
    resume: t('duel.resume'),
    suspend: t('duel.leave'),
    giveUp: t('duel.concede'),
    giveUpTitle: t('duel.concede'),
    giveUpWarning: t('duel.concedeWarning'),
  };

  function closeAnd(action: () => void): void {
    setOpen(false);
    action();
  }

  return (
    <>
      <Button
        icon={ICONS.pause}
        aria-label={words.title}
        onClick={() => setOpen(true)}
        className="absolute top-3 right-3 size-13 px-0 compact:top-1.5 compact:right-1.5 compact:size-11"
      />
      {isOpen && (
        <FightMenu
          words={words}
          onResume={() => setOpen(false)}
          onSuspend={() => closeAnd(onLeave)}
          onGiveUp={() => closeAnd(onConcede)}
        />
      )}
    </>
  );
}
