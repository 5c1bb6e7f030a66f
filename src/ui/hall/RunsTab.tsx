import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { RUN_MODES } from '../../rules/hall/finishedRun';
import type { RunFilter } from '../../save/hall/listing';
import { Button } from '../kit/Button';
import { Choice } from '../kit/Choice';
import { useFrame, useHoldFade, type FrameState } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { useFromHistory } from '../score/useHistory';
import { Painting } from './Painting';
import { useVisit } from './visit';

const FILTERS: readonly RunFilter[] = ['all', ...RUN_MODES, 'pinned'];

function wallOf({ isCompact, width, height }: FrameState): { columns: number; rows: number } {
  if (isCompact) return { columns: width < 800 ? 3 : 4, rows: height < 520 ? 1 : 2 };
  return { columns: width < 1500 ? 4 : 5, rows: height < 900 ? 2 : 3 };
}

function BareWall({ filter }: { filter: RunFilter }): ReactElement {
  const { t } = useText();
  const kind = filter === 'all' || filter === 'pinned' ? filter : 'mode';
  return (
    <div className="hall-frame mx-auto mt-6 w-130 max-w-full -rotate-1 p-3 compact:my-auto compact:w-100 compact:p-2">
      <Panel
        surface="paper"
        className="rounded-sm px-7 pt-7 pb-9 text-center compact:px-4 compact:pt-3 compact:pb-5"
      >
        <h2 className="text-3xl text-ink compact:text-xl">{t(`hall.empty.${kind}.title`)}</h2>
        <p className="mt-2 text-lg compact:mt-1 compact:text-sm">{t(`hall.empty.${kind}.body`)}</p>
      </Panel>
    </div>
  );
}

/** Every run as a picture, newest first, a wall at a time. */
export function RunsTab(): ReactElement {
  const { t } = useText();
  const { totals, place, moveTo } = useVisit();
  const { columns, rows } = wallOf(useFrame());
  const { filter, skipped } = place;
  const length = columns * rows;
  const page = useFromHistory(`${filter} ${skipped} ${length}`, async (history) => {
    const found = await history.page(filter, skipped, length);
    // The last run of the last wall may have been unpinned.
    if (found.runs.length === 0 && skipped > 0) moveTo({ skipped: 0 });
    return found;
  });
  useHoldFade(page === undefined);
  const { runs = [], count = 0 } = page ?? {};
  if (totals.runs === 0 && count === 0) return <BareWall filter="all" />;

  const turn = { tone: 'wood', size: 'small', 'data-repeatable': true } as const;
  return (
    <>
      <div className="flex items-center gap-1.5 compact:gap-1">
        <Choice
          label={t('hall.filter.title')}
          options={FILTERS.map((value) => ({
            value,
            label: t(
              value === 'all' || value === 'pinned'
                ? `hall.filter.${value}`
                : `hall.board.${value}`,
            ),
          }))}
          value={filter}
          onChange={(chosen) => moveTo({ filter: chosen, skipped: 0 })}
          className="mr-auto w-170 min-w-0 whitespace-nowrap compact:w-120 compact:gap-1"
        />
        <Button
          {...turn}
          aria-label={t('hall.newer')}
          icon={ICONS.back}
          disabled={skipped === 0}
          onClick={() => moveTo({ skipped: Math.max(0, skipped - length) })}
        />
        <p
          role="status"
          className="ink text-center text-lg whitespace-nowrap text-cream compact:text-sm"
        >
          {Math.ceil(skipped / length) + 1}/{Math.max(1, Math.ceil(count / length))}
        </p>
        <Button
          {...turn}
          aria-label={t('hall.older')}
          icon={ICONS.back}
          disabled={skipped + length >= count}
          onClick={() => moveTo({ skipped: skipped + length })}
          className="*:-scale-x-100"
        />
      </div>
      {page && runs.length === 0 ? (
        <BareWall filter={filter} />
      ) : (
        <ul
          aria-label={t('hall.tab.runs')}
          className="grid min-h-0 flex-1 gap-x-6 gap-y-4 px-8 py-1.5 compact:gap-2 compact:px-0 compact:pt-0.5"
          style={{
            gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
          }}
        >
          {runs.map((run) => (
            <li key={run.id}>
              <Painting run={run} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
