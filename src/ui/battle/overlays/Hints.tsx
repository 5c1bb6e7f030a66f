import { useState, type ReactElement, type ReactNode } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { hintsView, LEARNT_BY, type HintId } from '../../../play/battle/views/hintViews';
import { HINTS_FORMAT } from '../../../save/hints';
import { openSlot } from '../../../save/slot';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { keyLabel } from '../../kit/keys';
import { Panel } from '../../kit/Panel';
import { useSettings, useStorage, useText } from '../../kit/services';
import { useBattleEvents, useControl, useView, type SessionProps } from '../useSession';

function Advice({ children }: { children: ReactNode }): ReactElement {
  const { t } = useText();
  return (
    <Panel
      surface="paper"
      role="note"
      aria-label={t('hud.hint.title')}
      className="absolute top-21 right-3 flex max-w-98 animate-pop items-center gap-2 px-2.5 pt-1.5 pb-2.5 text-sm leading-4"
    >
      <Art drawing={BATTLE_ICONS.hint} size={28} />
      {children}
    </Panel>
  );
}

function useSeenHints(): [readonly string[], (hint: HintId) => void] {
  const slot = openSlot(useStorage(), HINTS_FORMAT);
  const [seen, setSeen] = useState(() => {
    const stored = slot.read();
    return stored.status === 'ok' ? stored.value.seen : [];
  });
  function remember(hint: HintId): void {
    if (seen.includes(hint)) return;
    setSeen([...seen, hint]);
    slot.write({ seen: [...seen, hint] });
  }
  return [seen, remember];
}

/** Says how to finish aiming, or else gives the first hint that the player has not seen. */
export function Hints({ session }: SessionProps): ReactElement | null {
  const { t } = useText();
  const [{ keys }] = useSettings();
  const [seen, remember] = useSeenHints();
  const aim = useControl(session, 'aim');
  const selection = useControl(session, 'selection');
  const hint = useView(session, hintsView).find((id) => !seen.includes(id));
  useBattleEvents(session, ({ type }) => {
    const learnt = LEARNT_BY[type];
    if (learnt) remember(learnt);
  });

  if (aim?.kind === 'skill') return <Advice>{t('hud.aim.ground')}</Advice>;
  if (aim?.kind === 'rally') return <Advice>{t('hud.aim.rally')}</Advice>;
  if (!hint || selection?.kind === 'slot') return null;
  const isByTouch = hint === 'move' && matchMedia('(pointer: coarse)').matches;
  return (
    <Advice key={hint}>
      {t(isByTouch ? 'hud.hint.moveByTouch' : `hud.hint.${hint}`, {
        previous: keyLabel(keys.previousHero),
        next: keyLabel(keys.nextHero),
        pause: keyLabel(keys.pause),
      })}
      <Button
        tone="green"
        size="small"
        onClick={() => remember(hint)}
        className="pointer-events-auto flex-none"
      >
        {t('hud.hint.dismiss')}
      </Button>
    </Advice>
  );
}
