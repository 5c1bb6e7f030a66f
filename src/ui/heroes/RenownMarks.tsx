import clsx from 'clsx';
import { use, type ReactElement } from 'react';
import { scarBadge, traitMedal } from '../../art/renown/medals';
import { lookup } from '../../rules/core/table';
import type { HostName } from '../../rules/effects/operationRule';
import type { Renown } from '../../rules/heroes/renown';
import { paragraphOf } from '../../text/sentences';
import { ExplainedEffects, Note } from '../cards/EffectText';
import { perksTextOf } from '../cards/wording';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { BearerContext } from './bearer';
import { traitTextOf } from './renownWording';

interface TraitProps {
  id: string;
  host: HostName;
}

/** What a trait of the field does in a duel. */
export function useDuelNote(id: string): string {
  const catalogue = useCatalogue();
  const text = useText();
  const { perks, duelPerks } = lookup(catalogue.traits, id);
  if (!duelPerks) return text.t('renown.fieldOnly');
  if (duelPerks === perks) return text.t('renown.everywhere');
  return text.t('renown.duelForm', {
    effect: paragraphOf(text, traitTextOf(catalogue, id, 'duel')),
  });
}

function TraitDetails({ id, host }: TraitProps): ReactElement {
  const duelNote = useDuelNote(id);
  return (
    <>
      <ExplainedEffects effects={traitTextOf(useCatalogue(), id, host, use(BearerContext))} />
      {host === 'field' && <span className="mt-1 block text-sm compact:text-xs">{duelNote}</span>}
    </>
  );
}

export function ScarDetails({ id }: { id: string }): ReactElement {
  const text = useText();
  const { gift, toll } = lookup(useCatalogue().scars, id);
  return (
    <>
      <Note term={text.t('renown.gift')}>{paragraphOf(text, perksTextOf(gift))}</Note>
      <Note term={text.t('renown.toll')}>{paragraphOf(text, perksTextOf(toll))}</Note>
    </>
  );
}

const MARK = 'grid flex-none place-items-center finger:min-h-11 finger:min-w-11';

export function TraitMark({ id, host, size }: TraitProps & { size: number }): ReactElement {
  const name = useText().name('trait', id);
  return (
    <Tooltip title={name} content={<TraitDetails id={id} host={host} />}>
      <span role="img" aria-label={name} tabIndex={0} className={MARK}>
        <Art drawing={traitMedal(id)} size={size} />
      </span>
    </Tooltip>
  );
}

interface RenownMarksProps {
  hero: Pick<Renown, 'traits' | 'scars'>;
  host: HostName;
  size: number;
  className?: string;
}

/** A hero's medals and scars, each with its tooltip. */
export function RenownMarks({ hero, host, size, className }: RenownMarksProps): ReactElement {
  const { name } = useText();
  return (
    <div className={clsx('flex flex-wrap items-center', className)}>
      {hero.traits.map((id) => (
        <TraitMark key={id} id={id} host={host} size={size} />
      ))}
      {hero.scars.map((id) => (
        <Tooltip key={id} title={name('scar', id)} content={<ScarDetails id={id} />}>
          <span role="img" aria-label={name('scar', id)} tabIndex={0} className={MARK}>
            <Art drawing={scarBadge(id)} size={size} />
          </span>
        </Tooltip>
      ))}
    </div>
  );
}
