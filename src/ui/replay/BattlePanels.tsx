import clsx from 'clsx';
import isEqual from 'fast-deep-equal';
import { useCallback, useSyncExternalStore, type ReactElement } from 'react';
import type { WatchedBattle } from '../../play/replay/watchedBattle';
import { PartyRow } from '../battle/dock/PartyRow';
import { HandCardButton } from '../battle/hand/HandCardButton';
import { EnergyOrb } from '../battle/hand/TurnDials';
import { BossPlate } from '../battle/top/BossBar';
import { MutationBar } from '../battle/top/MutationBar';
import { RoundTimer } from '../battle/top/RoundClock';
import { Standing } from '../battle/top/Standing';
import { useControl, useSlice } from '../battle/useSession';
import { CardButton } from '../cards/Card';
import { FightRelics, RelicOffer } from '../cards/Relics';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';

interface WatchedProps {
  watched: WatchedBattle;
}

export function Progress({ watched }: WatchedProps): ReactElement {
  return (
    <>
      <Standing {...useSlice(watched, watched.panels.standing)} />
      <RoundTimer {...useSlice(watched, watched.panels.round)} isPaused={false} />
      <div className="flex flex-1 justify-center self-stretch">
        <BossPlate source={watched} />
      </div>
    </>
  );
}

export function Relics({ watched }: WatchedProps): ReactElement {
  const relics = useSlice(watched, watched.panels.relics);
  return <FightRelics relics={relics} size={useFrame().isCompact ? 24 : 30} />;
}

export function Mutations({ watched }: WatchedProps): ReactElement {
  return <MutationBar {...useSlice(watched, watched.panels.mutations)} />;
}

export function Party({ watched }: WatchedProps): ReactElement {
  const selection = useControl(watched, 'selection');
  return (
    <PartyRow
      party={useSlice(watched, watched.panels.party)}
      selectedId={selection?.kind === 'hero' ? selection.unitId : undefined}
      onSelect={(unitId) =>
        watched.controls.select(unitId === null ? null : { kind: 'hero', unitId })
      }
    />
  );
}

function Cards({ watched }: WatchedProps): ReactElement | null {
  const { t } = useText();
  const hand = useSlice(watched, watched.panels.hand);
  const looks = useSlice(
    watched,
    useCallback(() => watched.panels.party().map(({ look }) => look), [watched]),
  );
  if (!hand) return null;
  return (
    <div className="flex min-w-0 items-end gap-3 compact:gap-1">
      <EnergyOrb {...hand} />
      <ul aria-label={t('hud.hand.title')} className="hand w-128.5 compact:w-93">
        {hand.cards.map((card) => (
          <li key={card.id}>
            <HandCardButton
              card={{ ...card, ownerPlace: looks.findIndex((look) => isEqual(look, card.owner)) }}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What stands on the viewer's controls: the hand, which can only be read, and a phone's portraits. */
export function Foot({ watched }: WatchedProps): ReactElement {
  return (
    <div className="mb-21 flex flex-none items-end justify-center gap-1 px-1 compact:mb-16 compact:justify-between">
      {useFrame().isCompact && <Party watched={watched} />}
      <Cards watched={watched} />
    </div>
  );
}

export function Orders({ watched }: WatchedProps): ReactElement {
  const { t, phrase } = useText();
  const orders = useSyncExternalStore(watched.onChange, () => watched.orders);
  return (
    <ol
      aria-label={t('replay.orders')}
      className="absolute right-0 bottom-2 grid justify-items-end gap-1 compact:gap-0.5 compact:text-xs"
    >
      {orders.map(({ id, words }) => (
        <li
          key={id}
          className="ink animate-pop rounded-lg border-2 border-ink bg-well/85 px-2.5 text-cream last:text-lg last:text-gold compact:not-nth-last-[-n+3]:hidden compact:last:text-sm"
        >
          {phrase(words)}
        </li>
      ))}
    </ol>
  );
}

/** The offers between two waves, with the one that was taken lit. */
export function Pick({ watched }: WatchedProps): ReactElement | null {
  const { t } = useText();
  const pick = useSlice(watched, watched.panels.pick);
  if (!pick) return null;
  const { picking } = watched;
  return (
    <Panel
      data-floats
      className="pointer-events-auto absolute top-30 left-1/2 -translate-x-1/2 animate-pop px-7 pt-3 pb-7 compact:top-8 compact:px-4 compact:pt-2 compact:pb-4"
    >
      <h2 className="ink pb-4 text-center text-2xl text-gold compact:pb-2 compact:text-base">
        {t(picking === null ? 'replay.skipped' : 'replay.picked', { wave: pick.wave })}
      </h2>
      <ul className="flex gap-5 compact:gap-2.5">
        {pick.offers.map((offer, index) => (
          <li key={index} className={clsx(index !== picking && 'saturate-25')}>
            {offer.kind === 'relic' ? (
              <RelicOffer relicId={offer.relicId} glowing={index === picking} />
            ) : (
              <CardButton
                card={offer.card}
                owner={offer.card.owner}
                effects={offer.card.effects}
                glowing={index === picking}
              />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
