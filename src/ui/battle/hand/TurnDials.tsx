import clsx from 'clsx';
import { useEffect, useRef, type ComponentProps, type ReactElement, type RefObject } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import type { BattleSession } from '../../../play/battle/session';
import { energyView, turnShareView, turnView } from '../../../play/battle/views/cardViews';
import { sliceOf } from '../../../play/battle/views/slice';
import { HAND_LIMIT } from '../../../rules/cards/piles';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useView, type SessionProps } from '../useSession';

const DIAL =
  'ink pointer-events-auto mb-1 flex size-20 flex-none flex-col items-center justify-center leading-none compact:size-15';

/** Keeps `--share` on an element at the share of the turn that is left, without rendering. */
function useSweep<Ring extends HTMLElement>(session: BattleSession): RefObject<Ring | null> {
  const ring = useRef<Ring>(null);
  useEffect(() => {
    const share = sliceOf(session, () => turnShareView(session.battle));
    const sweep = (): void => ring.current?.style.setProperty('--share', String(share.get()));
    sweep();
    return share.subscribe(sweep);
  }, [session]);
  return ring;
}

function useTurnHelp(): string {
  const { turnSeconds: seconds } = useCatalogue().battleTuning;
  return useText().t('hud.hand.turnHelp', { seconds, cards: HAND_LIMIT });
}

export function EnergyOrb({
  energy,
  maxEnergy,
}: {
  energy: number;
  maxEnergy: number;
}): ReactElement {
  const { t } = useText();
  return (
    <Tooltip title={t('hud.hand.energy')} content={t('hud.hand.energyHelp')}>
      <div
        role="group"
        tabIndex={0}
        aria-label={t('hud.hand.energy')}
        className={clsx(DIAL, 'orb energy-orb', energy === 0 && 'saturate-30')}
      >
        <span key={energy} className="animate-pop text-[26px] compact:text-xl">
          {energy}/{maxEnergy}
        </span>
        <span className="text-sm leading-none compact:hidden">{t('hud.hand.energy')}</span>
      </div>
    </Tooltip>
  );
}

export function EnergyDial({ session }: SessionProps): ReactElement {
  return <EnergyOrb {...useView(session, energyView)} />;
}

export function TurnDial({ session }: SessionProps): ReactElement {
  const { t } = useText();
  const { turn, seconds } = useView(session, turnView);
  const ring = useSweep<HTMLDivElement>(session);
  const title = t('hud.hand.turn', { turn });
  return (
    <Tooltip title={title} content={useTurnHelp()}>
      <div
        ref={ring}
        role="group"
        tabIndex={0}
        aria-label={title}
        className={clsx(DIAL, 'turn-ring')}
      >
        <span className="text-[22px]">{t('hud.seconds', { seconds })}</span>
        <span className="text-sm leading-none whitespace-nowrap text-gold">{title}</span>
      </div>
    </Tooltip>
  );
}

/** A phone's one dial, with the energy inside the turn's ring. It is also the button of the piles. */
export function JoinedDial({
  session,
  ...button
}: SessionProps & ComponentProps<'button'>): ReactElement {
  const { t } = useText();
  const { energy, maxEnergy, turn, seconds } = useView(session, turnView);
  const ring = useSweep<HTMLButtonElement>(session);
  return (
    <Tooltip title={t('hud.hand.turn', { turn })} content={useTurnHelp()}>
      <Pressable
        ref={ring}
        aria-label={t('hud.hand.dial', { energy, maxEnergy, turn })}
        className={clsx(DIAL, 'turn-ring relative mb-2.5')}
        {...button}
      >
        <span
          className={clsx(
            'orb grid size-10.5 place-items-center border-2',
            energy === 0 && 'saturate-30',
          )}
        >
          <span key={energy} className="animate-pop text-lg leading-none">
            {energy}/{maxEnergy}
          </span>
        </span>
        <span className="absolute -bottom-3 rounded-lg bg-ink px-1.5 py-0.5 text-[13px]">
          {t('hud.seconds', { seconds })}
        </span>
        <Art drawing={BATTLE_ICONS.drawPile} size={20} className="absolute -top-2.5 -left-0.5" />
      </Pressable>
    </Tooltip>
  );
}
