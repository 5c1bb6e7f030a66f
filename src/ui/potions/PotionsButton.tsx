import { useState, type ReactElement } from 'react';
import { potionArt } from '../../art/potions/potionArt';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { PotionNotes } from './PotionNotes';

/** Stands in for the belt between fights in a compact frame, and opens it to be read. */
export function PotionsButton({ potions }: { potions: readonly string[] }): ReactElement | null {
  const { t, name } = useText();
  const [isOpen, setOpen] = useState(false);
  const latest = potions.at(-1);
  if (latest === undefined) return null;
  return (
    <>
      <Button
        tone="wood"
        icon={potionArt(latest)}
        aria-label={t('belt.title')}
        onClick={() => setOpen(true)}
        className="relative hidden size-11 flex-none px-0! compact:inline-flex"
      >
        <span className="absolute right-0.5 bottom-0 text-sm leading-4 text-gold">
          {potions.length}
        </span>
      </Button>
      {isOpen && (
        <Dialog title={t('belt.title')} onClose={() => setOpen(false)}>
          <Panel surface="well" className="flex scrolls gap-1 p-1">
            {potions.map((id, pocket) => (
              <div key={pocket} className="paper w-48 min-w-0 px-2 pt-1 pb-2 text-xs leading-3.5">
                <h3 className="flex items-center gap-1 text-sm leading-4 text-loss">
                  <Art drawing={potionArt(id)} size={40} />
                  {name('potion', id)}
                </h3>
                <PotionNotes potionId={id} />
              </div>
            ))}
          </Panel>
        </Dialog>
      )}
    </>
  );
}
