import funnel from 'virtual:glyph/funnel';
import { useState, type ReactElement } from 'react';
import { glyph } from '../../art/kit/glyph';
import { Button } from '../kit/Button';
import { Choice } from '../kit/Choice';
import { Dialog } from '../kit/Dialog';
import { useText } from '../kit/services';
import { FACETS, type Entry, type Facet } from './entry';

const FUNNEL = glyph(funnel);

/** What each facet must be. One that is left out may be anything. */
export type Filter = Partial<Record<Facet, string>>;

export function passes({ facets }: Entry, filter: Filter): boolean {
  return !facets || FACETS.every((facet) => !filter[facet] || filter[facet] === facets[facet]);
}

interface FiltersProps {
  /** Unfiltered. */
  entries: readonly Entry[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

/** A button that opens a row of choices for each facet, where the entries have any. */
export function Filters({ entries, filter, onChange }: FiltersProps): ReactElement | null {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  if (!entries.some(({ facets }) => facets)) return null;
  const count = entries.filter((entry) => passes(entry, filter)).length;
  const chosen = FACETS.filter((facet) => filter[facet]).length;
  const optionsOf = (facet: Facet): { value: string; label: string }[] => [
    { value: 'any', label: t('codex.filter.any') },
    ...[...new Set(entries.flatMap(({ facets }) => facets?.[facet] ?? []))].map((value) => ({
      value,
      label: value,
    })),
  ];
  return (
    <>
      <Button
        size="small"
        icon={FUNNEL}
        aria-label={t('codex.filter.title')}
        onClick={() => setOpen(true)}
        className="min-w-11 flex-none px-2"
      >
        {chosen > 0 && chosen}
      </Button>
      {isOpen && (
        <Dialog title={t('codex.filter.title')} onClose={() => setOpen(false)} bannerWidth={260}>
          <div className="scrolls grid w-220 max-w-full gap-4 p-1 compact:gap-2">
            {FACETS.map((facet) => (
              <Choice
                key={facet}
                label={t(`codex.filter.${facet}`)}
                options={optionsOf(facet)}
                value={filter[facet] ?? 'any'}
                onChange={(value) =>
                  onChange({ ...filter, [facet]: value === 'any' ? undefined : value })
                }
                className="flex-wrap whitespace-nowrap compact:gap-1 *:px-2 compact:*:px-1"
              />
            ))}
          </div>
          <Button
            onClick={() => setOpen(false)}
            className="mx-auto mt-3 min-w-46 flex-none compact:mt-1.5"
          >
            {t('codex.entries', { count })}
          </Button>
        </Dialog>
      )}
    </>
  );
}
