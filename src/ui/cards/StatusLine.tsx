import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { cardArt } from '../../art/cards/cardArt';
import { KIND_EMBLEMS, STATUS_EMBLEMS } from '../../art/cards/emblems';
import type { Drawing } from '../../art/kit/drawing';
import { scarBadge, traitMedal } from '../../art/renown/medals';
import { STATUS_RULES, STATUSES } from '../../rules/effects/statuses';
import type { ScenePower } from '../../scene/duel';
import type { SceneStatuses } from '../../scene/fieldUnits';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { EffectLines } from './EffectText';
import { explainKeyword } from './wording';
import { isResource } from '../../rules/effects/resources';

const POWER_ART = {
  card: (id: string): Drawing => cardArt(id).drawing,
  trait: traitMedal,
  scar: scarBadge,
};

/** With more statuses than this, only one that ticks keeps its name, so that the line stays short. */
const MOST_NAMED = 2;

interface ChipProps {
  drawing: Drawing;
  title: string;
  explanation: ReactNode;
  children?: ReactNode;
}

export function Chip({ drawing, title, explanation, children }: ChipProps): ReactElement {
  return (
    <Tooltip title={title} content={explanation} side="bottom">
      <span
        role="img"
        tabIndex={0}
        aria-label={title}
        className="ink pointer-events-auto flex h-6.5 animate-pop items-center gap-0.5 rounded-lg bg-ink/70 px-1 text-[15px] whitespace-nowrap text-cream compact:h-5 compact:rounded-md compact:px-0.5 compact:text-xs"
      >
        <Art drawing={drawing} size={useFrame().isCompact ? 17 : 22} />
        {children}
      </span>
    </Tooltip>
  );
}

interface StatusLineProps {
  statuses: SceneStatuses;
  powers?: readonly ScenePower[];
  /** Numbers alone, without the statuses' names. */
  compact?: boolean;
  /** It is as short as a crowded one, however few statuses it has. */
  isNarrow?: boolean;
  className?: string;
  /** More chips, which come first. */
  children?: ReactNode;
}

/** The buff line: every status that is held but a resource, then every power in force. */
export function StatusLine({
  statuses,
  powers = [],
  compact = false,
  isNarrow = false,
  className,
  children,
}: StatusLineProps): ReactElement {
  const text = useText();
  const held = STATUSES.filter((status) => statuses[status] && !isResource(status));
  const isCrowded = isNarrow || held.length > MOST_NAMED;
  return (
    <div
      role="group"
      aria-label={text.t('cards.statuses')}
      className={clsx('flex flex-wrap gap-0.5', className)}
    >
      {children}
      {held.map((status) => {
        const amount = statuses[status] ?? 0;
        const title = text.t('cards.stacks', { name: text.name('keyword', status), amount });
        return (
          <Chip
            key={status}
            drawing={STATUS_EMBLEMS[status]}
            title={title}
            explanation={explainKeyword(text, status)}
          >
            {compact || (isCrowded && !STATUS_RULES[status].tickDamagePerStack) ? amount : title}
          </Chip>
        );
      })}
      {powers.map(({ origin, effects }, index) => {
        const { kind, id } = origin;
        const isNamed = kind === 'card' || kind === 'trait' || kind === 'scar';
        return (
          <Chip
            key={index}
            drawing={isNamed ? POWER_ART[kind](id) : KIND_EMBLEMS.power}
            title={isNamed ? text.name(kind, id) : text.name('cardKind', 'power')}
            explanation={<EffectLines effects={effects} />}
          />
        );
      })}
    </div>
  );
}
