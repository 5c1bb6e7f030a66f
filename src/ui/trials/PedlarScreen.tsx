import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { REST_PICTURES } from '../../art/cards/tableArt';
import { keeperArt } from '../../art/events/keepers';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import type { DeckCard } from '../../rules/cards/card';
import type { Ware } from '../../rules/trials/definitions';
import { CardButton } from '../cards/Card';
import { CardBrowser } from '../cards/CardBrowser';
import { PrizeCard } from '../cards/PrizeCard';
import { RelicOffer } from '../cards/Relics';
import { Art } from '../kit/Art';
import { BarButton } from '../kit/BottomBar';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { Price } from '../kit/Price';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import { WorkPreview } from './RestScreen';
import type { TrialsProps } from './trialsProps';

interface OfferProps {
  ware: Ware;
  glowing: boolean;
  disabled: boolean;
  onClick: () => void;
}

function Offer({ ware, ...own }: OfferProps): ReactElement {
  const { t } = useText();
  const button = { ...own, 'aria-pressed': own.glowing };
  switch (ware.kind) {
    case 'card':
      return <CardButton card={ware} tooltipSide="bottom" {...button} />;
    case 'relic':
      return <RelicOffer relicId={ware.relic_id} {...button} />;
    case 'removal':
      return (
        <PrizeCard
          heading={t('trials.rest.removeCard')}
          lines={[t('trials.rest.removeHint')]}
          backdrop={REST_PICTURES.removeCard.backdrop}
          {...button}
        >
          <Art drawing={REST_PICTURES.removeCard.drawing} size={72} />
        </PrizeCard>
      );
  }
}

/** What the pedlar has to say about the ware in hand, or about the last sale. */
function patterOf(
  wares: readonly Ware[],
  ware: Ware | undefined,
  gold: number,
): Ware['kind'] | 'tooDear' | 'thanks' | 'greeting' {
  if (ware) return ware.price > gold ? 'tooDear' : ware.kind;
  return wares.some(({ is_sold }) => is_sold) ? 'thanks' : 'greeting';
}

export function PedlarScreen(props: TrialsProps): ReactElement {
  const { snapshot, send } = props;
  const { t } = useText();
  const { isCompact } = useFrame();
  const [slot, setSlot] = useState(-1);
  const [isRemoving, setRemoving] = useState(false);
  const [picked, setPicked] = useState<{ card: DeckCard; index: number } | null>(null);
  const { wares, gold, deck } = runOf(snapshot.context);
  const ware = wares[slot];

  function buy(which: { index?: number } = {}): void {
    send({ type: 'choose', command: { type: 'buy', slot, ...which } });
    setSlot(-1);
    setRemoving(false);
    setPicked(null);
  }

  const actions = (
    <>
      <BarButton
        icon={ICONS.flag}
        onClick={() => send({ type: 'choose', command: { type: 'moveOn' } })}
      >
        {t('ladder.moveOn')}
      </BarButton>
      <BarButton
        icon={ICONS.coin}
        tone="green"
        disabled={!ware || ware.price > gold}
        onClick={() => (ware?.kind === 'removal' ? setRemoving(true) : buy())}
        className="min-w-44 compact:min-w-24"
      >
        {t('pedlar.buy')}
      </BarButton>
    </>
  );
  return (
    <ClimbFrame {...props} title={t('pedlar.title')} actions={actions}>
      {!isCompact && (
        <div className="-mb-10 flex items-center gap-2">
          <Art drawing={keeperArt('shop')} size={190} />
          <Panel surface="paper" className="w-150 px-6 pt-3 pb-4 text-xl">
            {t(`pedlar.says.${patterOf(wares, ware, gold)}`)}
          </Panel>
        </div>
      )}
      <Panel className="max-w-full px-3 compact:px-1">
        <ul className="flex gap-4 overflow-x-auto px-3 pt-5 pb-2 compact:gap-3 compact:pt-2.5 compact:pb-0.5">
          {wares.map((each, index) => (
            <li key={index} className="grid flex-none justify-items-center gap-1 compact:gap-0">
              <span className={clsx(each.is_sold && 'opacity-35')}>
                <Offer
                  ware={each}
                  glowing={index === slot}
                  disabled={each.is_sold}
                  onClick={() => setSlot(index)}
                />
              </span>
              <span className="ink text-2xl text-cream compact:text-base compact:leading-5">
                {each.is_sold ? (
                  t('pedlar.sold')
                ) : (
                  <Price amount={each.price} affordable={each.price <= gold} />
                )}
              </span>
            </li>
          ))}
        </ul>
      </Panel>
      {isRemoving && !picked && (
        <CardBrowser
          title={t('trials.rest.removeCard')}
          cards={deck}
          onPick={(card, index) => setPicked({ card, index })}
          onClose={() => setRemoving(false)}
        />
      )}
      {picked && (
        <WorkPreview
          work="removeCard"
          card={picked.card}
          onConfirm={() => buy({ index: picked.index })}
          onCancel={() => setPicked(null)}
        />
      )}
    </ClimbFrame>
  );
}
