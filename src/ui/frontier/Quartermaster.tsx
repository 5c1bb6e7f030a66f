import clsx from 'clsx';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { commissionArt } from '../../art/endless/endlessArt';
import { ICONS } from '../../art/icons/icons';
import { commissionsView, type CommissionView } from '../../play/battle/views/commissionView';
import { standingView } from '../../play/battle/views/progressViews';
import { phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { describeModifiers } from '../../rules/effects/modifiers';
import { useHeldClock, useView, type SessionProps } from '../battle/useSession';
import { EffectLines } from '../cards/EffectText';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Price } from '../kit/Price';
import { useText } from '../kit/services';

function Commission({
  session,
  id,
  rank,
  price,
  refusal,
}: SessionProps & CommissionView): ReactElement {
  const { t, name } = useText();
  const { isCompact } = useFrame();
  const { modifiers, lives } = lookup(useCatalogue().commissions, id);
  const effects = lives ? [phrase('endless.lives', { lives })] : describeModifiers(modifiers);
  return (
    <Pressable
      data-repeatable
      disabled={refusal !== undefined}
      // A refused command is sent too, so that the player is told why.
      onClickCapture={() => session.send({ type: 'commission', commissionId: id })}
      className={clsx(
        'paper flex min-w-0 flex-col gap-1.5 p-2 pb-3 text-center text-[17px]/5 compact:gap-0.5 compact:p-1 compact:pb-1.5 compact:text-xs/3.25',
        refusal && 'brightness-85 saturate-50',
      )}
    >
      <span
        className="rays relative grid place-content-center py-3 compact:py-1.5"
        style={{ '--rays': '#3f86c4' } as CSSProperties}
      >
        <Art drawing={commissionArt(id)} size={isCompact ? 42 : 76} />
        {rank > 0 && (
          <span
            key={rank}
            className="ink absolute right-1 bottom-0 animate-pop text-xl text-gold compact:text-sm"
          >
            {t('endless.bought', { rank })}
          </span>
        )}
      </span>
      <span className="text-xl/6 text-ink compact:text-[13px]/4">{name('commission', id)}</span>
      <span className="min-h-16 flex-1 compact:min-h-11">
        <EffectLines effects={effects} />
      </span>
      <Price
        amount={price}
        affordable={refusal !== 'notEnoughGold'}
        className="justify-center text-2xl compact:text-base"
      />
    </Pressable>
  );
}

function Stores({ session, onClose }: SessionProps & { onClose: () => void }): ReactElement {
  const { t } = useText();
  const commissions = useView(session, commissionsView);
  const { gold } = useView(session, standingView);
  useHeldClock(session);
  return (
    <Dialog title={t('endless.quartermaster')} onClose={onClose} className="w-230">
      <p className="ink flex items-center gap-4 pr-8 pb-2 text-lg text-cream compact:gap-2 compact:pb-1 compact:text-xs">
        <Price amount={gold} className="text-2xl compact:text-base" />
        {t('endless.quartermasterSays')}
      </p>
      <div className="grid auto-cols-fr grid-flow-col gap-2 compact:gap-1">
        {commissions.map((each) => (
          <Commission key={each.id} session={session} {...each} />
        ))}
      </div>
    </Dialog>
  );
}

/** What an endless battle adds to the interface: the wave to beat, and a use for spare gold. */
export function Quartermaster({ session, best }: SessionProps & { best: number }): ReactElement {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="grid justify-items-start gap-1">
      <Button
        tone="wood"
        size="small"
        icon={ICONS.chest}
        onClick={() => setOpen(true)}
        className="pointer-events-auto h-11"
      >
        {t('endless.quartermaster')}
      </Button>
      {best > 0 && (
        <span className="ink pl-1 text-cream compact:text-xs">
          {t('endless.best', { wave: best })}
        </span>
      )}
      {isOpen && <Stores session={session} onClose={() => setOpen(false)} />}
    </div>
  );
}
