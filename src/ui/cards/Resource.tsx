import clsx from 'clsx';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { STATUS_EMBLEMS } from '../../art/cards/emblems';
import { capOf } from '../../rules/effects/resources';
import { STATUS_RULES, type Resource } from '../../rules/effects/statuses';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import './resource.css';
import { FLUID } from './CardParts';
import { resourceNoteOf } from './resourceWording';

interface ResourcePipsProps {
  resource: Resource;
  amount: number;
  /** The pips alone, to lie on a portrait. They take no input. */
  isSmall?: boolean;
  className?: string;
}

function Pips({ resource, amount, isSmall = false, className }: ResourcePipsProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const cap = capOf(resource);
  const title = text.t('resource.held', { name: text.name('keyword', resource), amount, cap });
  const pips = (
    <span
      role="img"
      tabIndex={isSmall ? undefined : 0}
      aria-label={title}
      className={clsx('resource', className)}
      data-small={isSmall}
      data-full={amount >= cap}
      style={{ '--pip': STATUS_RULES[resource].art.colour } as CSSProperties}
    >
      {!isSmall && <Art drawing={STATUS_EMBLEMS[resource]} style={FLUID} />}
      {Array.from({ length: cap }, (_, index) => (
        <span key={index} className="resource-pip" data-lit={index < amount} />
      ))}
    </span>
  );
  if (isSmall) return pips;
  return (
    <Tooltip title={title} content={resourceNoteOf(catalogue, text, resource)} side="bottom">
      {pips}
    </Tooltip>
  );
}

/** How much of its class's resource a hero holds. */
export const ResourcePips = memo(Pips);
