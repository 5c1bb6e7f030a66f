import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { sumOf } from '../../../rules/core/numbers';
import { offersOf, type Offer } from '../../../rules/expedition/offers';
import { heroOf } from '../../../rules/expedition/party';
import type { Expedition, Prize } from '../../../rules/expedition/state';
import type { Translator } from '../../../text/translator';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { FitText } from '../../kit/FitText';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { inTurn } from '../common/dealt';
import { RUN_ICONS } from '../common/icons';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { nameOf } from '../../run/runWording';
import { RewardCard, type RewardShape } from './RewardCard';

const EMBLEMS: Readonly<Record<Offer['kind'], Drawing>> = {
  card: RUN_ICONS.deck,
  relic: ICONS.star,
  item: ICONS.shield,
  module: RUN_ICONS.wagon,
  gold: ICONS.coin,
  revival: ICONS.heart,
  training: ICONS.up,
};
/** Across all the stands. With more, or in a compact frame, some are slips. */
const MOST_FULL_CARDS = 5;

function shapeOf(
  { kind, options }: Offer,
  offers: readonly Offer[],
  isCompact: boolean,
): RewardShape {
  if (isCompact) return options.length === 1 ? 'column' : 'row';
  // A module has more to say than a card has room for.
  if (kind === 'module') return 'row';
  const isCrowded = sumOf(offers, (each) => each.options.length) > MOST_FULL_CARDS;
  return isCrowded && options.length > 2 ? 'row' : 'full';
}

export function ownerOf(text: Translator, run: Expedition, prize: Prize): string | null {
  if (prize.kind !== 'card') return null;
  return prize.hero_id === null ? text.t('run.tactic') : nameOf(text, heroOf(run, prize.hero_id));
}

interface OfferStandProps {
  run: Expedition;
  offer: Offer;
  shape: RewardShape;
  turn: number;
  chosen: number | null;
  onChoose: (option: number) => void;
}

function OfferStand({
  run,
  offer: { kind, options },
  shape,
  turn,
  chosen,
  onChoose,
}: OfferStandProps): ReactElement {
  const text = useText();
  const title = text.t(`run.offer.${kind}.title`);
  return (
    <Panel
      role="group"
      aria-label={title}
      style={inTurn(turn)}
      className={clsx(
        'dealt flex max-h-full min-h-112 flex-col p-3 compact:h-full compact:max-h-112 compact:min-h-0 compact:min-w-0 compact:p-2',
        shape === 'full' && 'flex-none',
        shape === 'row' && ['w-110', kind === 'module' ? 'compact:flex-6' : 'compact:flex-4'],
        shape === 'column' && 'compact:flex-3',
        chosen !== null && 'outline-5 outline-gold compact:outline-3',
      )}
    >
      <h2 className="ink flex items-center justify-center gap-2 text-2xl text-gold compact:gap-1 compact:text-base compact:leading-5">
        <Art drawing={EMBLEMS[kind]} size={30} className="compact:size-4.5!" />
        {title}
      </h2>
      <p className="ink pb-1 text-center text-[15px] text-cream contain-inline-size compact:pb-0.5 compact:text-xs compact:leading-3.25">
        {text.t(`run.offer.${kind}.note`)}
      </p>
      <Panel
        surface="well"
        className={clsx(
          'flex flex-1 scrolls',
          shape === 'full'
            ? 'min-w-60 items-center justify-center gap-4 px-4 pt-3.5 pb-1'
            : 'flex-col gap-2 p-2 compact:gap-1 compact:p-0.75',
        )}
      >
        {options.map((prize, option) => {
          const card = (
            <RewardCard
              key={option}
              run={run}
              reward={prize}
              shape={shape}
              isChosen={option === chosen}
              onChoose={() => onChoose(option)}
            />
          );
          if (shape !== 'full') return card;
          return (
            <div key={option}>
              {card}
              <FitText className="h-6 pt-1 text-center text-base">
                {ownerOf(text, run, prize)}
              </FitText>
            </div>
          );
        })}
      </Panel>
    </Panel>
  );
}

/** The three offers of a victory or a treasure. */
export function RewardScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const { t } = useText();
  const [chosen, setChosen] = useState<{ offer: number; option: number } | null>(null);
  const { isCompact } = useFrame();
  const offers = offersOf(catalogue, run);
  const title = t(
    run.run_state.pending.kind === 'item' ? 'run.reward.treasure' : 'run.reward.spoils',
  );
  const action = (
    <OnwardButton disabled={!chosen} onClick={() => chosen && send({ type: 'claim', ...chosen })}>
      {t('run.reward.take')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={title}
      hint={t('run.reward.hint')}
      action={action}
      backdrop={<Scenery run={run} isDimmed />}
    >
      {offers.map((each, offer) => (
        <OfferStand
          key={offer}
          run={run}
          offer={each}
          shape={shapeOf(each, offers, isCompact)}
          turn={offer}
          chosen={chosen?.offer === offer ? chosen.option : null}
          onChoose={(option) => setChosen({ offer, option })}
        />
      ))}
    </RunFrame>
  );
}
