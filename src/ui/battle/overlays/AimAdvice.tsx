import type { ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import type { Aim } from '../../../play/battle/controls';
import { beltView } from '../../../play/battle/views/beltView';
import type { Battle } from '../../../rules/battle/battle';
import type { TextKey } from '../../../text/translator';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useInstructions } from '../../kit/input/prompts';
import { Panel } from '../../kit/Panel';
import { useControl, type SessionProps } from '../useSession';

function adviceFor(battle: Battle, aim: Aim): TextKey {
  if (aim.kind !== 'potion') return aim.kind === 'skill' ? 'hud.aim.ground' : 'hud.aim.rally';
  const wanted = beltView(battle)[aim.pocket]?.aim;
  return wanted === 'foe' || wanted === 'ally' ? `belt.aim.${wanted}` : 'belt.aim.ground';
}

/** Says how to finish aiming a spell, a potion or a rally point, and offers to put it down. */
export function AimAdvice({ session }: SessionProps): ReactElement | null {
  const t = useInstructions();
  const aim = useControl(session, 'aim');
  if (!aim || aim.kind === 'card') return null;
  return (
    <Panel
      surface="paper"
      role="note"
      className="flex max-w-150 animate-pop items-center gap-2 px-2 pt-0.5 pb-1.5 text-[15px] leading-4 compact:max-w-100 compact:gap-1 compact:py-0 compact:pr-0 compact:text-xs compact:leading-3"
    >
      <Art drawing={BATTLE_ICONS.hint} size={28} className="compact:hidden" />
      {t(adviceFor(session.battle, aim))}
      <Button
        tone="green"
        size="small"
        onClick={() => session.controls.set({ aim: null })}
        className="pointer-events-auto flex-none"
      >
        {t('common.cancel')}
      </Button>
    </Panel>
  );
}
