import clsx from 'clsx';
import type { ReactElement } from 'react';
import { STATUS_EMBLEMS } from '../../art/cards/emblems';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import type { DuelEvent } from '../../rules/duel/state';
import type { Translator } from '../../text/translator';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Fleeting, STAGGER_MS } from './Fleeting';
import type { Impact } from './usePlayback';

/** Marks that land together fan out, this many to a row. */
const FAN = 3;
/** The size of a compact mark's pictures and spacing. */
const COMPACT_SHARE = 0.6;

interface Mark {
  words: string;
  look: string;
  icon?: Drawing;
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
        },
      ];
    case 'meddled': {
      const cards = event.cardIds.map((id) => name('card', id)).join(', ');
      return [
        {
          words: t(`meddling.news.${event.how}`, { cards }),
          look: 'text-xl text-gold compact:text-sm',
        },
      ];
    }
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
          .map(({ words, look, icon }, order) => (
            <Fleeting
              key={`${id}:${order}`}
              delay={order * STAGGER_MS}
              style={{
                left: (((order + 1) % FAN) - 1) * 38 * share,
                top: -height * 0.85 + order * 24 * share,
              }}
            >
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
