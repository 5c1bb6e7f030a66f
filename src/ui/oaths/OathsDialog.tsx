import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { oathSeal } from '../../art/oaths/seals';
import {
  highestRankOf,
  oathsFor,
  rankOf,
  suggestedOaths,
  type OathDef,
  type SwornMode,
} from '../../rules/run/oaths';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Slider } from '../kit/Slider';
import { RankSeal } from './RankSeal';
import { scoreTimesOf, termsTextOf } from './wording';

interface OathSheetProps {
  oath: OathDef;
  mode: SwornMode;
  isSworn: boolean;
  onToggle: () => void;
  onRegard: () => void;
}

/** One oath on its own paper. Its seal takes its colour when it is sworn. */
function OathSheet({ oath, mode, isSworn, onToggle, onRegard }: OathSheetProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { isCompact } = useFrame();
  return (
    <Pressable
      aria-pressed={isSworn}
      onClick={() => onToggle()}
      onFocus={() => onRegard()}
      onPointerEnter={() => onRegard()}
      className={clsx(
        'paper flex min-h-25 items-center gap-2 py-1.5 pr-2.5 pl-1.5 text-left compact:min-h-15 compact:gap-1 compact:py-1 compact:pr-1.5 compact:pl-1',
        !isSworn && 'brightness-85',
      )}
    >
      <Art
        key={String(isSworn)}
        drawing={oathSeal(oath.id)}
        size={isCompact ? 42 : 72}
        className={isSworn ? 'animate-pop' : 'opacity-65 saturate-20'}
      />
      <span className="min-w-0 flex-1">
        <span className="flex items-center justify-between text-xl leading-6 text-ink compact:text-sm compact:leading-4">
          {text.name('oath', oath.id)}{' '}
          <span className={isSworn ? 'text-loss' : undefined}>+{oath.weight}</span>
        </span>{' '}
        <span className="block text-[15px] leading-4.25 compact:text-xs compact:leading-3.25">
          {termsTextOf(catalogue, text, oath.terms[mode])}
        </span>
      </span>
    </Pressable>
  );
}

export interface SwearingProps {
  mode: SwornMode;
  oaths: readonly string[];
  onChange: (oaths: readonly string[]) => void;
}

/** Where oaths are sworn, one by one or as the set that is suggested for a rank. */
export function OathsDialog(props: SwearingProps & { onClose: () => void }): ReactElement {
  const { mode, oaths, onChange, onClose } = props;
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const { isCompact } = useFrame();
  const [regarded, setRegarded] = useState<string | null>(null);
  const rank = rankOf(catalogue, { oaths });

  function toggle(id: string): void {
    setRegarded(id);
    onChange(oaths.includes(id) ? oaths.filter((each) => each !== id) : [...oaths, id]);
  }

  return (
    <Dialog title={t('oaths.title')} onClose={onClose} className="w-308">
      <div className="mb-2 flex items-center gap-4 compact:mb-1 compact:gap-2">
        <RankSeal rank={rank} size={isCompact ? 46 : 76} />
        <p role="status" className="ink w-34 flex-none text-cream compact:w-20">
          <span className="block text-2xl leading-7 compact:text-base compact:leading-5">
            {t('oaths.rank', { rank })}
          </span>{' '}
          <span className="text-lg text-gold compact:text-xs">
            {scoreTimesOf(catalogue, text, rank)}
          </span>
        </p>
        <div className="min-w-0 flex-1 px-2">
          <Slider
            label={t('oaths.suggest')}
            value={rank}
            max={highestRankOf(catalogue, mode)}
            step={1}
            onChange={(wanted) => onChange(suggestedOaths(catalogue, mode, wanted))}
          />
          <p className="ink text-center text-lg leading-6 text-cream compact:hidden">
            {regarded ? text.description('oath', regarded) : t('oaths.intro')}
          </p>
        </div>
        <Button tone="green" icon={ICONS.tick} onClick={() => onClose()} className="mr-3 flex-none">
          {t('oaths.done')}
        </Button>
      </div>
      <Panel
        surface="well"
        role="group"
        aria-label={t('oaths.title')}
        className="grid scrolls auto-rows-max grid-cols-4 gap-2.5 p-3 compact:grid-cols-3 compact:gap-2 compact:p-2"
      >
        {oathsFor(catalogue, mode).map((oath) => (
          <OathSheet
            key={oath.id}
            {...{ oath, mode }}
            isSworn={oaths.includes(oath.id)}
            onToggle={() => toggle(oath.id)}
            onRegard={() => setRegarded(oath.id)}
          />
        ))}
      </Panel>
    </Dialog>
  );
}
