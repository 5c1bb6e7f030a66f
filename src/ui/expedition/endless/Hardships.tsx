import { useState, type ReactElement } from 'react';
import { hardshipArt } from '../../../art/endless/endlessArt';
import { phrase, type Phrase } from '../../../rules/core/phrase';
import { hardshipsOf } from '../../../rules/expedition/endless/chapters';
import type { HardshipDef } from '../../../rules/expedition/endless/definitions';
import type { Expedition } from '../../../rules/expedition/state';
import { paragraphOf } from '../../../text/sentences';
import { usePrinted } from '../../cards/usePrinted';
import { perksTextOf } from '../../cards/wording';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Dialog } from '../../kit/Dialog';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';

interface HardshipProps {
  hardship: HardshipDef;
  times?: number;
}

function useEffectsOf({
  hardship: { foes = {}, mutation, perks = {} },
  times = 1,
}: HardshipProps): Phrase[] {
  const printed = usePrinted();
  const lasting = mutation
    ? [
        phrase('endless.mutation', { name: phrase(`mutation.${mutation}.name`) }),
        ...printed.mutation(mutation).effects,
      ]
    : [];
  const raised = Object.entries(foes).map(([figure, percent]) =>
    phrase(`endless.foes.${figure}`, { percent: percent * times }),
  );
  return [...raised, ...lasting, ...perksTextOf(perks)];
}

/** A hardship spelt out, for paper. */
export function HardshipNote(props: HardshipProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const { id } = props.hardship;
  return (
    <span className="flex items-center gap-3 text-left text-[17px]/5 compact:gap-1.5 compact:text-xs/3.25 compact:tall:text-sm/4">
      <span className="grid flex-none place-content-center rounded-lg border-2 border-ink bg-[#6e3038] p-1 compact:p-0.5">
        <Art drawing={hardshipArt(id)} size={isCompact ? 30 : 52} />
      </span>
      <span>
        <span className="block text-2xl/7 text-loss compact:text-sm/4">
          {text.name('hardship', id)}
        </span>
        {paragraphOf(text, useEffectsOf(props))}
        <span className="block text-[15px] text-faded compact:hidden">
          {text.description('hardship', id)}
        </span>
      </span>
    </span>
  );
}

/** Opens the list of what the party bears, if it bears anything. */
export function HardshipsButton({ run }: { run: Expedition }): ReactElement | null {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const borne = hardshipsOf(useCatalogue(), run);
  const latest = borne.at(-1);
  if (!latest) return null;
  return (
    <>
      <Button
        tone="red"
        icon={hardshipArt(latest.hardship.id)}
        aria-label={t('endless.hardships')}
        onClick={() => setOpen(true)}
        className="relative size-13 flex-none px-0! compact:size-11"
      >
        <span className="absolute right-0.5 bottom-0 text-sm leading-4 text-gold">
          {borne.length}
        </span>
      </Button>
      {isOpen && (
        <Dialog title={t('endless.hardships')} onClose={() => setOpen(false)} className="w-200">
          <Panel
            surface="paper"
            tabIndex={0}
            className="grid scrolls gap-3 px-5 pt-4 pb-5 compact:gap-2 compact:px-3 compact:py-2.5"
          >
            {borne.map((each) => (
              <HardshipNote key={each.hardship.id} {...each} />
            ))}
          </Panel>
        </Dialog>
      )}
    </>
  );
}
