import { useState, type ReactElement } from 'react';
import { relicArt } from '../../../art/relics/relicArt';
import { RelicOffer } from '../../cards/Relics';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';

/** Stands in for the row of relics in a compact frame, and opens them as cards. */
export function RelicsButton({ relics }: { relics: readonly string[] }): ReactElement | null {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const latest = relics.at(-1);
  if (latest === undefined) return null;
  return (
    <>
      <Button
        tone="wood"
        icon={relicArt(latest)}
        aria-label={t('cards.relics')}
        onClick={() => setOpen(true)}
        className="relative hidden size-11 flex-none px-0! compact:inline-flex"
      >
        <span className="absolute right-0.5 bottom-0 text-sm leading-4 text-gold">
          {relics.length}
        </span>
      </Button>
      {isOpen && (
        <Dialog title={t('cards.relics')} onClose={() => setOpen(false)}>
          <Panel
            surface="well"
            className="flex max-w-220 scrolls flex-wrap justify-center gap-3 p-3"
          >
            {relics.map((id, index) => (
              <RelicOffer key={index} relicId={id} />
            ))}
          </Panel>
        </Dialog>
      )}
    </>
  );
}
