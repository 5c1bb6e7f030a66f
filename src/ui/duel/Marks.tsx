import clsx from 'clsx';
import { useEffect, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { cardArt } from '../../art/cards/cardArt';
import { STATUS_EMBLEMS } from '../../art/cards/emblems';
import { healSparkleArt, hitStarArt } from '../../art/effects/effectArt';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import type { DuelEvent } from '../../rules/duel/state';
import type { Translator } from '../../text/translator';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import type { Stage } from './staging';
import type { Impact } from './usePlayback';

const LIFE_MS = 900;
const STAGGER_MS = 130;
/** Marks that land together fan out, this many to a row. */
const FAN = 3;
/** The size of a compact mark's pictures and spacing. */
const COMPACT_SHARE = 0.6;

interface Mark {
  words: string;
  look: string;
  icon?: Drawing;
  burst?: Drawing;
}

function markOf(event: DuelEvent, unitId: number, { t, name }: Translator): Mark[] {
  if (!('targetId' in event) || event.targetId !== unitId) return [];
  switch (event.type) {
    case 'damaged':
      if (event.kind === 'poison')
        return [
          {
            words: `${event.amount}`,
            look: 'text-[44px] text-good compact:text-[26px]',
            icon: STATUS_EMBLEMS.poison,
          },
        ];
      if (event.amount === 0)
        return [
          {
            words: t('duel.blocked'),
            look: 'text-[26px] text-steel compact:text-base',
            icon: ICONS.shield,
          },
        ];
      return [
        {
          words: `${event.amount}`,
          look: 'text-[52px] text-gold compact:text-[32px]',
          burst: hitStarArt(),
        },
      ];
    case 'dodged':
      return [
        {
          words: t('duel.dodged'),
          look: 'text-[26px] text-magic compact:text-base',
          icon: STATUS_EMBLEMS.dodge,
        },
      ];
    case 'healed':
      return [
        {
          words: `+${event.amount}`,
          look: 'text-[44px] text-good compact:text-[26px]',
          icon: ICONS.heart,
          burst: healSparkleArt(),
        },
      ];
    case 'blockGained':
      return [
        {
          words: `+${event.amount}`,
          look: 'text-4xl text-magic compact:text-2xl',
          icon: ICONS.shield,
        },
      ];
    case 'statusGained':
      return [
        {
          words: `${name('keyword', event.status)} +${event.amount}`,
          look: 'text-lg text-cream compact:text-sm',
          icon: STATUS_EMBLEMS[event.status],
        },
      ];
    default:
      return [];
  }
}

/** Removed by a timer rather than faded by its animation, so it is still seen under reduced motion. */
function Fleeting({
  delay = 0,
  style,
  children,
}: {
  delay?: number;
  style: CSSProperties;
  children: ReactNode;
}): ReactElement | null {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setGone, delay + LIFE_MS, true);
    return () => clearTimeout(timer);
  }, [delay]);
  if (isGone) return null;
  return (
    <span
      data-floats
      className="pointer-events-none absolute z-10 grid size-0 place-content-center place-items-center *:[grid-area:1/1]"
      style={{ ...style, '--delay': `${delay}ms` } as CSSProperties}
    >
      {children}
    </span>
  );
}

interface MarksProps {
  impacts: readonly Impact[];
  unitId: number;
  height: number;
}

/** The numbers and words that rise from one fighter. */
export function Marks({ impacts, unitId, height }: MarksProps): ReactElement {
  const text = useText();
  const share = useFrame().isCompact ? COMPACT_SHARE : 1;
  return (
    <>
      {impacts.flatMap(({ id, events }) =>
        events
          .flatMap((event) => markOf(event, unitId, text))
          .map(({ words, look, icon, burst }, order) => (
            <Fleeting
              key={`${id}:${order}`}
              delay={order * STAGGER_MS}
              style={{
                left: (((order + 1) % FAN) - 1) * 38 * share,
                top: -height * 0.6 + order * 24 * share,
              }}
            >
              {burst && <Art drawing={burst} size={130 * share} className="duel-burst" />}
              <span
                className={clsx('duel-rise ink flex items-center gap-1 whitespace-nowrap', look)}
              >
                {icon && <Art drawing={icon} size={34 * share} />}
                {words}
              </span>
            </Fleeting>
          )),
      )}
    </>
  );
}

/** One effect in the middle of the enemies for each card that strikes them all. */
export function AreaBlasts({
  stage,
  impacts,
}: {
  stage: Stage;
  impacts: readonly Impact[];
}): ReactElement {
  const { foesCentreX, groundY, zoom } = stage;
  return (
    <>
      {impacts.map(({ id, events }) => {
        const struck = events.find((event) => event.type === 'areaStruck');
        if (struck?.origin.kind !== 'card') return null;
        const { drawing, backdrop } = cardArt(struck.origin.id);
        return (
          <Fleeting
            key={id}
            style={{ left: foesCentreX, top: groundY - 110 * zoom, scale: `${zoom}`, zIndex: 0 }}
          >
            <span
              className="duel-burst h-72 w-170 rounded-[50%] border-8 border-cream"
              style={{ background: `radial-gradient(#fff0 25%, ${backdrop}cc)` }}
            />
            <Art drawing={drawing} size={230} className="duel-burst" />
          </Fleeting>
        );
      })}
    </>
  );
}
