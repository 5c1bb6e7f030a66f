import { useState, type ReactElement } from 'react';
import { potionArt } from '../../../art/potions/potionArt';
import {
  isBeltFull,
  isPotionSold,
  potionPriceOf,
  potionStockOf,
} from '../../../rules/expedition/belt';
import { roadReader } from '../../../rules/expedition/roadReader';
import { paragraphOf } from '../../../text/sentences';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Dialog } from '../../kit/Dialog';
import { useFrame } from '../../kit/frame';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { PotionNotes } from '../../potions/PotionNotes';
import { PotionSwap } from '../../potions/PotionSwap';
import { potionTextOf } from '../../potions/potionWording';
import { useOrderButton, type RunProps } from '../common/runProps';

interface ShelfProps extends RunProps {
  potionId: string;
  /** Called in place of buying it, if the belt is full. */
  onNoRoom: () => void;
}

function Shelf({ run, send, potionId, onNoRoom }: ShelfProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { isCompact } = useFrame();
  const isFull = isBeltFull(catalogue, run);
  const orderButton = useOrderButton({ run, send: isFull ? onNoRoom : send });
  const price = potionPriceOf(catalogue, run, potionId);
  const name = text.name('potion', potionId);
  const effects = potionTextOf(catalogue, potionId, 'field', roadReader(catalogue, run, null));
  return (
    <li aria-label={name} className="flex min-w-0 flex-1 flex-col gap-2 compact:gap-1">
      <span className="rays grid min-h-0 flex-1 place-content-center overflow-hidden [--rays:#24545c]">
        <Art drawing={potionArt(potionId)} size={isCompact ? 52 : 120} />
      </span>
      <p className="paper min-h-32 px-2 pt-1.5 text-center leading-4.5 compact:min-h-25 compact:px-1 compact:pt-0.5 compact:text-xs compact:leading-3.25">
        <span className="block text-[1.15em] leading-[1.15] text-loss">{name}</span>
        {paragraphOf(text, effects)}
      </p>
      <Tooltip title={name} content={<PotionNotes potionId={potionId} effects={effects} />}>
        <Button
          tone="green"
          {...orderButton({ type: 'buyPotion', potionId, replaces: isFull ? 0 : null })}
          className="px-1! compact:text-sm!"
        >
          {isPotionSold(run, potionId) ? (
            text.t('belt.sold')
          ) : (
            <>
              {text.t('belt.buy')} <Price amount={price} affordable={price <= run.run_state.gold} />
            </>
          )}
        </Button>
      </Tooltip>
    </li>
  );
}

export function Apothecary({ run, send }: RunProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const [wanted, setWanted] = useState<string | null>(null);

  function swap(potionId: string, replaces: number): void {
    send({ type: 'buyPotion', potionId, replaces });
    setWanted(null);
  }

  return (
    <>
      <ul className="flex h-full gap-3 compact:gap-1">
        {potionStockOf(catalogue, run).map((id) => (
          <Shelf key={id} run={run} send={send} potionId={id} onNoRoom={() => setWanted(id)} />
        ))}
      </ul>
      {wanted && (
        <Dialog title={t('belt.full')} onClose={() => setWanted(null)} className="w-140">
          <PotionSwap
            offered={wanted}
            potions={run.run_state.potions}
            hint={t('belt.pourOut')}
            onSwap={(pocket) => swap(wanted, pocket)}
          />
        </Dialog>
      )}
    </>
  );
}
