import { useState, type ReactElement, type ReactNode } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { hintsView, LEARNT_BY, type HintId } from '../../../play/battle/views/hintViews';
import { HINTS_FORMAT } from '../../../save/hints';
import { openSlot } from '../../../save/slot';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useInstructions, usePrompts } from '../../kit/input/prompts';
import { Panel } from '../../kit/Panel';
import { useStorage, useText } from '../../kit/services';
import { useBattleEvents, useControl, useView, type SessionProps } from '../useSession';

interface AdviceProps {
  /** The words on its button. */
  answer: string;
  onAnswer: () => void;
  children: ReactNode;
}

/** A note in the strip of scenery between the top bar and the lanes. */
function Advice({ answer, onAnswer, children }: AdviceProps): ReactElement {
  const { t } = useText();
  return (
    <Panel
      surface="paper"
      role="note"
      aria-label={t('hud.hint.title')}
      className="flex max-w-150 animate-pop items-center gap-2 px-2 pt-0.5 pb-1.5 text-[15px] leading-4 compact:max-w-100 compact:gap-1 compact:py-0 compact:pr-0 compact:text-xs compact:leading-3"
    >
      <Art drawing={BATTLE_ICONS.hint} size={28} className="compact:hidden" />
      {children}
      <Button
        tone="green"
        size="small"
        onClick={() => onAnswer()}
        className="pointer-events-auto flex-none"
      >
        {answer}
      </Button>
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
  const t = useInstructions();
  const promptOf = usePrompts();
  const [seen, remember] = useSeenHints();
  const aim = useControl(session, 'aim');
  const selection = useControl(session, 'selection');
  const hint = useView(session, hintsView).find((id) => !seen.includes(id));
  useBattleEvents(session, ({ type }) => {
    const learnt = LEARNT_BY[type];
    if (learnt) remember(learnt);
  });

  if (aim && aim.kind !== 'card') {
    return (
      <Advice answer={t('common.cancel')} onAnswer={() => session.controls.set({ aim: null })}>
        {t(aim.kind === 'skill' ? 'hud.aim.ground' : 'hud.aim.rally')}
      </Advice>
    );
  }
  if (!hint || selection?.kind === 'slot') return null;
  return (
    <Advice key={hint} answer={t('hud.hint.dismiss')} onAnswer={() => remember(hint)}>
      {t(`hud.hint.${hint}`, {
        previous: promptOf('previousHero'),
        next: promptOf('nextHero'),
        pause: promptOf('pause'),
      })}
    </Advice>
  );
}
