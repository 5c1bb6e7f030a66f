import type { ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { OfferView, PickView } from '../../../play/battle/views/cardViews';
import { CardButton } from '../../cards/Card';
import { RelicOffer } from '../../cards/Relics';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { MutationNote } from '../Mutations';

function Offer({ offer, onPick }: { offer: OfferView; onPick: () => void }): ReactElement {
  const { t, name } = useText();
  const isAnswer = offer.answers.length > 0;
  const names = offer.answers.map((id) => name('mutation', id)).join(', ');
  return (
    <li className="grid w-46 compact:w-38 compact:tall:w-46 content-start justify-items-center gap-2.5 compact:gap-1">
      {offer.kind === 'relic' ? (
        <RelicOffer relicId={offer.relicId} glowing={isAnswer} onClick={() => onPick()} />
      ) : (
        <CardButton
          card={offer.card}
          owner={offer.card.owner}
          effects={offer.card.effects}
          glowing={isAnswer}
          // Long notes fit neither above nor below, and to the right they would hide Skip.
          tooltipSide="left"
          onClick={() => onPick()}
        />
      )}
      {isAnswer && (
        <span className="ink flex items-center gap-1 leading-none text-good compact:text-xs">
          <Art drawing={ICONS.tick} size={20} />
          {t('hud.pick.answers', { names })}
        </span>
      )}
    </li>
  );
}

interface PickDialogProps extends PickView {
  /** `null` skips. */
  onPick: (offer: number | null) => void;
}

export function PickDialog({ wave, mutations, offers, onPick }: PickDialogProps): ReactElement {
  const { t } = useText();
  return (
    <Dialog title={t('hud.pick.title')} bannerWidth={340}>
      <div className="arming">
        <div className="flex gap-6 pt-2 compact:gap-2 compact:pt-1.5">
          {/* It takes the first focus, so that a key pressed for the battle picks nothing. */}
          <Panel
            surface="paper"
            role="group"
            tabIndex={0}
            aria-label={t('hud.mutations.title')}
            className="grid min-h-62.5 w-58 content-start gap-2.5 self-start px-3.5 py-3 compact:max-h-62 compact:min-h-52 compact:w-auto compact:max-w-50 compact:min-w-0 compact:gap-1.5 compact:overflow-y-auto compact:p-2"
          >
            <h2 className="text-xl text-ink compact:text-sm">{t('hud.pick.coming', { wave })}</h2>
            {mutations.map((id) => (
              <MutationNote key={id} mutationId={id} />
            ))}
          </Panel>
          <ul className="flex flex-none gap-5 compact:gap-2.5 compact:pr-2">
            {offers.map((offer, index) => (
              <Offer key={index} offer={offer} onPick={() => onPick(index)} />
            ))}
          </ul>
        </div>
        <div className="mt-2 compact:mt-1 flex items-center justify-between">
          <span className="ink text-lg compact:text-sm">{t('hud.pick.lasts')}</span>
          <Button onClick={() => onPick(null)} className="w-46">
            {t('hud.pick.skip')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
