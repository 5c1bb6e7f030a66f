import { useEffect, useRef, useState, type ReactElement } from 'react';
import { coping } from '../../../art/icons/trims';
import {
  handView,
  pileView,
  turnShareView,
  turnView,
  type PileName,
} from '../../../play/battle/views/cardViews';
import { sliceOf } from '../../../play/battle/views/slice';
import { CardBrowser } from '../../cards/CardBrowser';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { useControl, useHeldClock, useView, useViewOf, type SessionProps } from '../useSession';
import { DisplacedCard } from './DisplacedCard';
import { Hand } from './Hand';
import { handActions } from './handActions';
import { TurnDials } from './TurnDials';

const LEDGE_WIDTH = 724;

function Pile({
  session,
  pile,
  onClose,
}: SessionProps & { pile: PileName; onClose: () => void }): ReactElement {
  const { t } = useText();
  useHeldClock(session);
  return (
    <CardBrowser
      title={t(`cards.${pile}`)}
      cards={useViewOf(session, pileView, pile)}
      detailsOf={({ owner, effects }) => ({ owner, effects })}
      onClose={onClose}
    />
  );
}

function Dials({ session }: SessionProps): ReactElement {
  const [pile, setPile] = useState<PileName | null>(null);
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const share = sliceOf(session, () => turnShareView(session.battle));
    return share.subscribe(() => ring.current?.style.setProperty('--share', String(share.get())));
  }, [session]);
  return (
    <>
      <TurnDials {...useView(session, turnView)} ringRef={ring} onBrowse={setPile} />
      {pile && <Pile session={session} pile={pile} onClose={() => setPile(null)} />}
    </>
  );
}

/** The hand behind its ledge, with the dials and piles beside it. */
export function CardTable({ session }: SessionProps): ReactElement {
  const aim = useControl(session, 'aim');
  const selection = useControl(session, 'selection');
  const { element } = useFrame();
  return (
    <>
      <Hand
        cards={useViewOf(session, handView, selection)}
        aimedId={aim?.kind === 'card' ? aim.pileCardId : undefined}
        {...handActions(session, element)}
      />
      <Dials session={session} />
      <DisplacedCard session={session} />
      <Art
        drawing={coping(LEDGE_WIDTH)}
        className="absolute -top-3 left-1/2 z-2 -translate-x-1/2"
      />
    </>
  );
}
