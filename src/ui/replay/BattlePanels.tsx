import clsx from 'clsx';
import { useSyncExternalStore, type ReactElement } from 'react';
import type { WatchedBattle } from '../../play/replay/watchedBattle';
import { PartyRow } from '../battle/dock/PartyRow';
import { MutationBar } from '../battle/top/MutationBar';
import { RoundTimer } from '../battle/top/RoundClock';
import { Standing } from '../battle/top/Standing';
import { useControl, useSlice } from '../battle/useSession';
import { CardButton } from '../cards/Card';
import { RelicBar, RelicOffer } from '../cards/Relics';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { ShownHand } from './FightParts';

interface WatchedProps {
  watched: WatchedBattle;
}

export function Progress({ watched }: WatchedProps): ReactElement {
  return (
    <>
      <div className="absolute top-2 left-2.5 flex items-start gap-2">
        <Standing {...useSlice(watched, watched.panels.standing)} />
        <MutationBar {...useSlice(watched, watched.panels.mutations)} />
      </div>
      <RelicBar
        relics={useSlice(watched, watched.panels.relics)}
        size={30}
        className="absolute top-17 left-3 w-85"
      />
      <div className="absolute top-2 left-137.5">
        <RoundTimer {...useSlice(watched, watched.panels.round)} isPaused={false} />
      </div>
    </>
  );
}

export function Party({ watched }: WatchedProps): ReactElement {
  const selection = useControl(watched, 'selection');
  return (
    <div className="absolute inset-x-0 bottom-20">
      <PartyRow
        party={useSlice(watched, watched.panels.party)}
        selectedId={selection?.kind === 'hero' ? selection.unitId : undefined}
        onSelect={(unitId) => watched.controls.select({ kind: 'hero', unitId })}
      />
    </div>
  );
}

export function Cards({ watched }: WatchedProps): ReactElement | null {
  const hand = useSlice(watched, watched.panels.hand);
  if (!hand) return null;
  const { energy, maxEnergy } = hand;
  const cards = hand.cards.map((card) => {
    const { id, effects, owner, affordable } = card;
    return { id, card, effects, owner, unaffordable: !affordable };
  });
  return <ShownHand {...{ cards, energy, maxEnergy }} />;
}

export function Orders({ watched }: WatchedProps): ReactElement {
  const { t, phrase } = useText();
  const orders = useSyncExternalStore(watched.onChange, () => watched.orders);
  return (
    <ol
      aria-label={t('replay.orders')}
      className="absolute right-3 bottom-22 grid justify-items-end gap-1"
    >
      {orders.map(({ id, words }) => (
        <li
          key={id}
          className="ink animate-pop rounded-lg border-2 border-ink bg-well/85 px-2.5 text-cream last:text-lg last:text-gold"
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
    <Panel className="pointer-events-auto absolute top-30 left-1/2 -translate-x-1/2 animate-pop px-7 pt-3 pb-7">
      <h2 className="ink pb-4 text-center text-2xl text-gold">
        {t(picking === null ? 'replay.skipped' : 'replay.picked', { wave: pick.wave })}
      </h2>
      <ul className="flex gap-5">
        {pick.offers.map((offer, index) => (
          <li key={index} className={clsx(index !== picking && 'scale-90 saturate-25')}>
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
