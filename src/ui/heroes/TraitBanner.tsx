import clsx from 'clsx';
import { RadioGroup } from 'radix-ui';
import { use, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { INK, PALETTE, shade } from '../../art/kit/palette';
import { clothOf, traitMedal } from '../../art/renown/medals';
import type { HostName } from '../../rules/effects/operationRule';
import { paragraphOf } from '../../text/sentences';
import { KeywordNotes } from '../cards/EffectText';
import { keywordsIn } from '../cards/wording';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { FitText } from '../kit/FitText';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { BearerContext } from './bearer';
import { traitTextOf } from './renownWording';

const CLOTH = 'M0 0H100V92L50 100L0 92Z';

/** It stretches to any size, and its lines keep their width. */
function Cloth({ colour, isChosen }: { colour: string; isChosen: boolean }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      fill="none"
      strokeLinejoin="round"
      className="absolute inset-0 -z-1 size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
    >
      {isChosen && <path d={CLOTH} stroke="#fff07a" strokeOpacity={0.35} strokeWidth={22} />}
      {isChosen && <path d={CLOTH} stroke="#fff07a" strokeWidth={11} />}
      <path d={CLOTH} fill={colour} />
      <path
        d="M14 0L20 50L26 0ZM72 0L81 56L86 0ZM96 0H100V92L50 100L96 90Z"
        fill={shade(colour)}
        opacity={0.5}
      />
      <path d="M4.5 0V90.2L50 97.4L95.5 90.2V0" stroke={PALETTE.gold} strokeWidth={2.5} />
      <path d={CLOTH} stroke={INK} strokeWidth={3} />
    </svg>
  );
}

const KNOB = 'size-4.5 rounded-full border-2 border-ink bg-gold compact:size-3';

interface TraitBannerProps {
  id: string;
  host: HostName;
  isChosen: boolean;
}

/** One trait on offer, as an item of a radio group. */
export function TraitBanner({ id, host, isChosen }: TraitBannerProps): ReactElement {
  const text = useText();
  const effects = traitTextOf(useCatalogue(), id, host, use(BearerContext));
  return (
    <Tooltip
      side="bottom"
      content={keywordsIn(effects).length > 0 && <KeywordNotes effects={effects} />}
    >
      <RadioGroup.Item value={id} asChild>
        <Pressable className="relative isolate flex min-h-0 max-w-64 min-w-0 flex-1 flex-col items-center px-3.5 pt-3 pb-11 compact:px-2 compact:pt-1.5 compact:pb-6">
          <Cloth colour={clothOf(id)} isChosen={isChosen} />
          <span className="absolute -inset-x-2 -top-1.5 flex h-3.5 items-center justify-between rounded-full border-2 border-ink bg-[#b0702f] *:-mx-1 compact:-inset-x-0.5 compact:h-2.5">
            <span className={KNOB} />
            <span className={KNOB} />
          </span>
          <span className="relative min-h-8 w-full flex-1">
            <Art
              drawing={traitMedal(id)}
              className={clsx(
                'absolute inset-0 size-full! object-contain transition-[scale]',
                !isChosen && 'scale-90',
              )}
            />
          </span>
          <FitText
            className={clsx(
              'ink w-full text-center text-[28px] leading-10 compact:text-base compact:leading-5',
              isChosen ? 'text-gold' : 'text-cream',
            )}
          >
            {text.name('trait', id)}
          </FitText>
          <span className="grid min-h-30 w-full place-items-center rounded-lg border-2 border-ink bg-[#fbefcd] px-2 py-1 text-center text-[17px] leading-5 text-ink compact:min-h-22 compact:px-1 compact:py-0.5 compact:text-xs compact:leading-3.25">
            {paragraphOf(text, effects)}
          </span>
          {isChosen && (
            <Art
              drawing={ICONS.tick}
              size={36}
              className="absolute bottom-1.5 animate-pop compact:bottom-0.5 compact:size-5!"
            />
          )}
        </Pressable>
      </RadioGroup.Item>
    </Tooltip>
  );
}
