import { useState, type ReactElement } from 'react';
import { keeperArt } from '../../art/events/keepers';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import type { DeckCard } from '../../rules/cards/card';
import type { Ware } from '../../rules/trials/definitions';
import { CardBrowser } from '../cards/CardBrowser';
import { Art } from '../kit/Art';
import { BarButton } from '../kit/BottomBar';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import { WorkPreview } from './RestScreen';
import type { TrialsProps } from './trialsProps';
import { useCatalogue } from '../kit/catalogue';
import { Stall } from './Stall';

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
  const { wares, gold, deck, potions } = runOf(snapshot.context);
  const ware = wares[slot];
  const isBeltFull = potions.length >= useCatalogue().potionTuning.pockets;
  const hasNoRoom = ware?.kind === 'potion' && isBeltFull;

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
        disabled={!ware || ware.price > gold || hasNoRoom}
        onClick={() => (ware?.kind === 'removal' ? setRemoving(true) : buy())}
        className="min-w-44 compact:min-w-24"
      >
        {t(hasNoRoom ? 'pedlar.beltFull' : 'pedlar.buy')}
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
      <Stall wares={wares} gold={gold} selected={slot} onSelect={setSlot} />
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
