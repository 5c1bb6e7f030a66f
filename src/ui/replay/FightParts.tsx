import clsx from 'clsx';
import type { ReactElement } from 'react';
import { CardButton, type CardProps } from '../cards/Card';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import type { WatchProps } from './Controls';
import type { Fight } from './fights';
import { REPLAY_ICONS } from './icons';

/** Says that this is a replay, and of what. It is in the corner unless a row places it. */
export function Nameplate(props: WatchProps<Fight> & { isInRow?: boolean }): ReactElement {
  const { fight, number, total, isInRow } = props;
  const { t, phrase } = useText();
  const { isCompact } = useFrame();
  return (
    <Panel
      className={clsx(
        'ink flex h-14.5 items-center gap-2.5 px-5 whitespace-nowrap compact:h-12 compact:gap-1.5 compact:px-3',
        !isInRow && 'absolute top-2 right-2.5 compact:top-1 compact:right-1.5',
      )}
    >
      <Art drawing={REPLAY_ICONS.watch} size={isCompact ? 24 : 34} />
      <h1 className="text-xl leading-5 text-cream compact:text-sm compact:leading-4">
        <span className="block text-sm leading-4 text-gold compact:text-xs compact:leading-3.5">
          {t(total > 1 ? 'replay.fightOf' : 'replay.single', { number, total })}{' '}
        </span>
        {phrase(fight.title)}
      </h1>
    </Panel>
  );
}

interface ShownHandProps {
  cards: readonly (CardProps & { id: number })[];
  energy: number;
  maxEnergy: number;
}

/** The player's hand and energy, standing on the controls. A card can only be read. */
export function ShownHand({ cards, energy, maxEnergy }: ShownHandProps): ReactElement {
  const { t } = useText();
  return (
    <div className="pointer-events-none absolute bottom-20 left-[calc(50%-300px)] flex items-end gap-5 compact:bottom-15 compact:left-[calc(50%-228px)] compact:gap-3.5 *:pointer-events-auto">
      <p className="orb ink mb-2 grid size-20 place-content-center text-center text-sm text-cream shadow-[0_0_0_4px_#ffc531,0_0_0_7px_var(--ink)] compact:size-13 compact:text-xs compact:leading-3 compact:shadow-[0_0_0_2px_#ffc531,0_0_0_4px_var(--ink)]">
        <span className="text-3xl leading-none compact:text-xl compact:leading-none">
          {energy}/{maxEnergy}
        </span>{' '}
        {t('duel.energy')}
      </p>
      <ul aria-label={t('hud.hand.title')} className="flex gap-3 compact:gap-1.5">
        {cards.map(({ id, ...card }) => (
          <li key={id} className="animate-pop">
            <CardButton {...card} size="hand" tooltipSide="top" />
          </li>
        ))}
      </ul>
    </div>
  );
}
