import { useState, type ReactElement } from 'react';
import { potionArt } from '../../../art/potions/potionArt';
import { relicArt } from '../../../art/relics/relicArt';
import { RelicOffer } from '../../cards/Relics';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { PotionSlip } from '../../potions/PotionSlip';

interface RelicsButtonProps {
  relics: readonly string[];
  potions?: readonly string[];
}

/**
 * Stands in for the row of relics and the belt in a compact frame, and opens them to be read. Beside
 * four heroes, a small phone's top row has room for only one button.
 */
export function RelicsButton({ relics, potions = [] }: RelicsButtonProps): ReactElement | null {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const [relic, potion] = [relics.at(-1), potions.at(-1)];
  const icon = potion ? potionArt(potion) : relic && relicArt(relic);
  if (!icon) return null;
  const title = t(potion ? 'belt.withRelics' : 'cards.relics');
  return (
    <>
      <Button
        tone="wood"
        icon={icon}
        aria-label={title}
        onClick={() => setOpen(true)}
        className="relative hidden size-11 flex-none px-0! compact:inline-flex"
      >
        <span className="absolute right-0.5 bottom-0 text-sm leading-4 text-gold">
          {relics.length + potions.length}
        </span>
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Panel
            surface="well"
            tabIndex={0}
            className="flex max-w-220 scrolls flex-wrap justify-center gap-3 p-3"
          >
            {potions.length > 0 && (
              <div className="flex w-full justify-center gap-1">
                {potions.map((id, pocket) => (
                  <PotionSlip key={pocket} potionId={id} />
                ))}
              </div>
            )}
            {relics.map((id, index) => (
              <RelicOffer key={index} relicId={id} />
            ))}
          </Panel>
        </Dialog>
      )}
    </>
  );
}
