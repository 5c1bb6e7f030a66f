import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { REST_PICTURES } from '../../../art/cards/tableArt';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { playSound } from '../../../audio/sound';
import { refusalOf } from '../../../rules/expedition/expedition';
import { compareOnTheRoad } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import { CardButton } from '../../cards/Card';
import { ItemCard } from '../../heroes/ItemCard';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Choice } from '../../kit/Choice';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { WearerBadge } from '../common/HeroFace';
import { RUN_ICONS } from '../common/icons';
import type { RunProps } from '../common/runProps';
import { useFieldText } from '../common/useFieldText';
import { RewardCard } from '../reward/RewardCard';
import { DEALS, type CounterKind, type Deal } from './deals';

const SIGNS: Readonly<Record<CounterKind, Drawing>> = {
  upgradeItem: RUN_ICONS.upgrade,
  upgradeCard: REST_PICTURES.upgradeCard.drawing,
  buyItem: ICONS.chest,
  sellItem: ICONS.coin,
  removeCard: REST_PICTURES.removeCard.drawing,
};

interface GoodsProps {
  run: Expedition;
  deal: Deal;
  isPicked: boolean;
  onPick: () => void;
}

/** Even what cannot be had can be picked, so that the counter can say why. */
function Goods({
  run,
  deal: { order, goods, owner, price },
  isPicked,
  onPick,
}: GoodsProps): ReactElement {
  const catalogue = useCatalogue();
  const { isCompact } = useFrame();
  const fieldTextOf = useFieldText(run);
  const button = { 'aria-pressed': isPicked, onClickCapture: onPick };
  const refusal = refusalOf(catalogue, run, order);
  if ('card' in goods) {
    return (
      <CardButton
        card={goods.card}
        size={isCompact ? 'hand' : 'lifted'}
        owner={owner}
        effects={fieldTextOf(goods.card, owner)}
        glowing={isPicked}
        disabled={price === null}
        {...button}
      />
    );
  }
  return (
    <div className="relative flex">
      <ItemCard
        item={goods.item}
        comparisons={
          order.type === 'buyItem' ? compareOnTheRoad(catalogue, run, goods.item) : undefined
        }
        price={price ?? undefined}
        affordable={refusal === null}
        className={clsx(isPicked && 'outline-5 outline-gold compact:outline-3')}
        {...button}
      />
      {owner && <WearerBadge hero={owner} />}
    </div>
  );
}

/** Says what the counter does, where the goods will be shown once they are picked. */
function Sign({ kind }: { kind: CounterKind }): ReactElement {
  const { t } = useText();
  return (
    <>
      <span className="framed">
        <span className="rays grid size-44 place-items-center border-0 [--rays:#b0632f] compact:size-24">
          <Art drawing={SIGNS[kind]} size={124} className="object-contain compact:size-16!" />
        </span>
      </span>
      <p className="text-balance">{t(`run.village.${kind}.hint`)}</p>
    </>
  );
}

interface TillProps {
  run: Expedition;
  kind: CounterKind;
  deal: Deal | undefined;
  onStrike: (deal: Deal) => void;
}

function Till({ run, kind, deal, onStrike }: TillProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const { isCompact } = useFrame();
  const refusal = deal ? refusalOf(catalogue, run, deal.order) : null;
  return (
    <section
      aria-label={t('run.village.till')}
      className="flex w-58 flex-none flex-col gap-2 compact:w-42 compact:gap-1 compact:wide:w-50"
    >
      <Panel
        surface="paper"
        className="flex flex-1 scrolls flex-col items-center justify-center-safe gap-3 p-3 text-center text-lg leading-5.5 compact:gap-1 compact:p-1.5 compact:text-xs compact:leading-3.5"
      >
        {deal ? (
          <RewardCard
            run={run}
            reward={deal.preview}
            shape={isCompact ? 'column' : 'full'}
            isOnOffer={kind === 'buyItem'}
          />
        ) : (
          <Sign kind={kind} />
        )}
        {refusal && (
          <p role="alert" className="text-loss">
            {t(`runRefusal.${refusal}`)}
          </p>
        )}
      </Panel>
      <Button
        tone="green"
        disabled={!deal || refusal !== null}
        onClick={() => deal && onStrike(deal)}
      >
        {t(`run.village.${kind}.action`)}{' '}
        {deal?.price ? (
          <Price amount={deal.price} affordable={refusal !== 'notEnoughGold'} />
        ) : null}
      </Button>
    </section>
  );
}

interface CounterProps extends RunProps {
  kinds: readonly [CounterKind, ...CounterKind[]];
}

/** Goods on a shelf, and a till that shows what a deal would do before it is struck. */
export function Counter({ run, send, kinds }: CounterProps): ReactElement {
  const { t } = useText();
  const [kind, setKind] = useState(kinds[0]);
  // A pick is a place on the shelf, so it lapses with any change to the run.
  const [pick, setPick] = useState<{ run: Expedition; kind: CounterKind; index: number } | null>(
    null,
  );
  const picked = pick?.run === run && pick.kind === kind ? pick.index : -1;
  const catalogue = useCatalogue();
  const deals = DEALS[kind](catalogue, run);

  function strike({ order }: Deal): void {
    playSound('coin');
    send(order);
  }

  return (
    <div className="flex h-full gap-3 compact:gap-1.5">
      <div className="flex min-w-0 flex-1 flex-col gap-2 compact:gap-1">
        <Choice
          label={t('run.village.counters')}
          options={kinds.map((value) => ({ value, label: t(`run.village.${value}.title`) }))}
          value={kind}
          onChange={setKind}
        />
        <Panel
          key={kind}
          surface="well"
          role="group"
          aria-label={t('run.village.shelf')}
          className="flex flex-1 scrolls flex-wrap content-center-safe justify-center gap-3.5 p-4 compact:gap-2 compact:px-1 compact:py-2"
        >
          {deals.map((deal, index) => (
            <Goods
              key={index}
              run={run}
              deal={deal}
              isPicked={index === picked}
              onPick={() => setPick({ run, kind, index })}
            />
          ))}
          {deals.length === 0 && <p className="text-lg compact:text-sm">{t('run.village.bare')}</p>}
        </Panel>
      </div>
      <Till run={run} kind={kind} deal={deals[picked]} onStrike={strike} />
    </div>
  );
}
