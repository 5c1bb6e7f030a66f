import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { offersOf, type Offer } from '../../../rules/expedition/offers';
import { heroOf } from '../../../rules/expedition/party';
import type { Expedition, Prize } from '../../../rules/expedition/state';
import type { Translator } from '../../../text/translator';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { FitText } from '../../kit/FitText';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { inTurn } from '../common/dealt';
import { RUN_ICONS } from '../common/icons';
import { OnwardButton, RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { nameOf } from '../../run/runWording';
import { RewardCard } from './RewardCard';

const EMBLEMS: Readonly<Record<Offer['kind'], Drawing>> = {
  card: RUN_ICONS.deck,
  keep: ICONS.flag,
  relic: ICONS.star,
  item: ICONS.shield,
  gold: ICONS.coin,
  revival: ICONS.heart,
};
/** By the number of options: the more there are, the smaller each is drawn. */
const SCALES = [1.25, 0.98];
const CROWDED_SCALE = 0.76;

function ownerOf(text: Translator, run: Expedition, prize: Prize): string | null {
  if (prize.kind !== 'card') return null;
  return prize.hero_id === null ? text.t('run.tactic') : nameOf(text, heroOf(run, prize.hero_id));
}

interface OfferStandProps {
  run: Expedition;
  offer: Offer;
  turn: number;
  chosen: number | null;
  onChoose: (option: number) => void;
}

function OfferStand({
  run,
  offer: { kind, options },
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
        'dealt flex max-h-full min-h-112 flex-col p-3',
        options.length === 1 ? 'w-80' : 'w-110',
        chosen !== null && 'outline-5 outline-gold',
      )}
    >
      <h2 className="ink flex items-center justify-center gap-2 text-2xl text-gold">
        <Art drawing={EMBLEMS[kind]} size={30} />
        {title}
      </h2>
      <p className="ink pb-1 text-center text-[15px] text-cream">
        {text.t(`run.offer.${kind}.note`)}
      </p>
      <Panel
        surface="well"
        className="flex min-h-0 flex-1 flex-wrap content-center-safe justify-center gap-x-4 gap-y-2 overflow-x-hidden overflow-y-auto pt-3.5 pb-1"
      >
        {options.map((prize, option) => (
          <div key={option} className="w-min">
            <RewardCard
              run={run}
              reward={prize}
              scale={SCALES[options.length - 1] ?? CROWDED_SCALE}
              isChosen={option === chosen}
              onChoose={() => onChoose(option)}
            />
            <FitText className="h-5 pt-0.5 text-center text-sm">
              {ownerOf(text, run, prize)}
            </FitText>
          </div>
        ))}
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
  const title = t(
    run.run_state.pending.kind === 'item' ? 'run.reward.treasure' : 'run.reward.spoils',
  );
  const action = (
    <OnwardButton disabled={!chosen} onClick={() => chosen && send({ type: 'claim', ...chosen })}>
      {t('run.reward.take')}
    </OnwardButton>
  );
  return (
    <RunFrame {...props} title={title} hint={t('run.reward.hint')} action={action}>
      <Scenery run={run} isDimmed />
      <div className="absolute inset-x-4 top-26 bottom-21.5 flex items-center justify-center gap-4">
        {offersOf(catalogue, run).map((each, offer) => (
          <OfferStand
            key={offer}
            run={run}
            offer={each}
            turn={offer}
            chosen={chosen?.offer === offer ? chosen.option : null}
            onChoose={(option) => setChosen({ offer, option })}
          />
        ))}
      </div>
    </RunFrame>
  );
}
