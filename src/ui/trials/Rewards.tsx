import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import { cardOffers, relicOffers } from '../../rules/trials/ladder';
import { CardButton } from '../cards/Card';
import { RelicOffer } from '../cards/Relics';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { Confirm } from '../kit/Dialog';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import type { TrialsProps } from './trialsProps';

const OFFERS = 'flex scale-125 gap-10 compact:scale-100 compact:gap-6 compact:wide:tall:scale-120';

export function CardReward(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t } = useText();
  const [cardId, setCardId] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const skip = (): void => send({ type: 'choose', command: { type: 'skipCard' } });
  const actions = (
    <>
      <BarButton icon={ICONS.cross} onClick={() => (cardId ? setAsking(true) : skip())}>
        {t('trials.skip')}
      </BarButton>
      <BarButton
        icon={ICONS.tick}
        tone="green"
        disabled={!cardId}
        onClick={() => cardId && send({ type: 'choose', command: { type: 'takeCard', cardId } })}
        className="min-w-52 compact:min-w-28 compact:wide:min-w-40"
      >
        {t('trials.take')}
      </BarButton>
    </>
  );
  return (
    <ClimbFrame {...props} title={t('trials.chooseCard')} actions={actions}>
      <div className={OFFERS}>
        {cardOffers(catalogue, runOf(snapshot.context)).map((card) => (
          <CardButton
            key={card.card_id}
            card={card}
            glowing={card.card_id === cardId}
            aria-pressed={card.card_id === cardId}
            tooltipSide="bottom"
            onClick={() => setCardId(card.card_id)}
          />
        ))}
      </div>
      {isAsking && (
        <Confirm
          title={t('trials.skipAsk')}
          confirmLabel={t('trials.skip')}
          onConfirm={skip}
          onCancel={() => setAsking(false)}
        >
          {t('trials.skipWarning')}
        </Confirm>
      )}
    </ClimbFrame>
  );
}

export function RelicReward(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t } = useText();
  const [relicId, setRelicId] = useState<string | null>(null);
  const actions = (
    <BarButton
      icon={ICONS.tick}
      tone="green"
      disabled={!relicId}
      onClick={() => relicId && send({ type: 'choose', command: { type: 'takeRelic', relicId } })}
      className="min-w-52 compact:min-w-28 compact:wide:min-w-40"
    >
      {t('trials.take')}
    </BarButton>
  );
  return (
    <ClimbFrame {...props} title={t('trials.chooseRelic')} actions={actions}>
      <div className={OFFERS}>
        {relicOffers(catalogue, runOf(snapshot.context)).map((id) => (
          <RelicOffer
            key={id}
            relicId={id}
            glowing={id === relicId}
            aria-pressed={id === relicId}
            onClick={() => setRelicId(id)}
          />
        ))}
      </div>
    </ClimbFrame>
  );
}
