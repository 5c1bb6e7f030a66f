import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { handView, type HandCard, type PileName } from '../../../play/battle/views/cardViews';
import { useFrame } from '../../kit/frame';
import { useControl, useViewOf, type SessionProps } from '../useSession';
import { DisplacedCard } from './DisplacedCard';
import { FieldCardNews } from './FieldCardAffairs';
import { Hand, type HandActions } from './Hand';
import { handActions } from './handActions';
import { PileButtons, PileDialog } from './Piles';
import { EnergyDial, JoinedDial, TurnDial } from './TurnDials';

/** Apart from the table, so that a change in a card does not render the dials and piles. */
function LiveHand({
  session,
  ...hand
}: SessionProps & HandActions & { isDiscarding: boolean }): ReactElement {
  const aim = useControl(session, 'aim');
  const cards = useViewOf(session, handView, useControl(session, 'selection'));
  const aimedId = aim?.kind === 'card' ? aim.pileCardId : undefined;
  return <Hand {...hand} cards={cards} aimedId={aimedId} />;
}

/** The hand, with its dials and piles. On a phone the piles open from the one dial. */
export function CardTable({ session }: SessionProps): ReactElement {
  const { element, isCompact } = useFrame();
  const [pile, setPile] = useState<PileName | null>(null);
  const [isDiscarding, setDiscarding] = useState(false);
  const [arePilesOut, setPilesOut] = useState(false);
  const actions = useMemo(() => handActions(session, element), [session, element]);

  function showPiles(areOut: boolean): void {
    setPilesOut(areOut);
    setDiscarding(false);
  }

  const discard = useCallback(
    (card: HandCard): void => {
      actions.onDiscard(card);
      setPilesOut(false);
      setDiscarding(false);
    },
    [actions],
  );

  const piles = (
    <PileButtons
      session={session}
      isDiscarding={isDiscarding}
      onBrowse={setPile}
      onDiscarding={setDiscarding}
    />
  );
  return (
    <div data-lesson="cards" className="relative flex min-w-0 items-end gap-3 compact:gap-1">
      {isCompact ? (
        <JoinedDial
          session={session}
          aria-expanded={arePilesOut}
          onClick={() => showPiles(!arePilesOut)}
        />
      ) : (
        <EnergyDial session={session} />
      )}
      {isCompact && arePilesOut && (
        <div data-floats className="absolute bottom-full left-0 z-5 animate-pop pb-1">
          {piles}
        </div>
      )}
      {/* Five cards wide however many it holds, so that the dials stay put. */}
      <div className="flex w-128.5 min-w-0 justify-center compact:w-93">
        <LiveHand {...actions} session={session} isDiscarding={isDiscarding} onDiscard={discard} />
      </div>
      {!isCompact && (
        <>
          <TurnDial session={session} />
          <div className="absolute bottom-0 left-full ml-2.5">{piles}</div>
        </>
      )}
      <FieldCardNews session={session} />
      <DisplacedCard session={session} />
      {pile && <PileDialog session={session} pile={pile} onClose={() => setPile(null)} />}
    </div>
  );
}
