import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import type { Drawing } from '../../art/kit/drawing';
import { lookup } from '../../rules/core/table';
import type { RunMode } from '../../rules/hall/finishedRun';
import { tallyOf, type Tally } from '../../rules/hall/totals';
import { oathsFor } from '../../rules/run/oaths';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { FitText } from '../kit/FitText';
import { useFrame } from '../kit/frame';
import { Gauge } from '../kit/Gauge';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { useVisit } from './visit';

const GRID = 'grid grid-cols-4 gap-2 compact:grid-cols-2 compact:gap-1';
const HEADING = 'ink text-xl text-gold compact:text-base';

interface RateProps {
  name: string;
  tally: Tally;
  portrait?: Drawing;
}

function Rate({ name, tally: { runs, wins }, portrait }: RateProps): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  return (
    <li className="well flex items-center gap-2 p-1.5 compact:p-1">
      {portrait && (
        <span
          className={clsx('framed flex-none', runs === 0 && 'opacity-50 grayscale')}
          style={{ '--rim': wins > 0 ? '#ffc531' : '#9fadba' } as CSSProperties}
        >
          <Art drawing={portrait} size={isCompact ? 36 : 54} />
        </span>
      )}
      <div className="grid min-w-0 flex-1 gap-0.5">
        <FitText className="text-[17px]/5 compact:text-sm/4">{name}</FitText>
        <Gauge thin tone="gold" label={name} value={wins} max={Math.max(1, runs)} />
        <p className="text-sm/4 text-paper compact:text-xs/3.5">
          {runs === 0
            ? t('hall.records.untried')
            : t('hall.records.rate', { wins, runs, percent: Math.round((100 * wins) / runs) })}
        </p>
      </div>
    </li>
  );
}

/** How often a mode has been won with each class, job and oath. */
export function WinRates({ mode }: { mode: RunMode }): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { totals } = useVisit();
  const classIds = Object.keys(catalogue.classes);
  const portraitOf = (class_id: string, job_id: string | null): Drawing =>
    heroPortrait(
      { race_id: lookup(catalogue.trialsTuning.races, class_id), class_id, job_id },
      'face',
    );
  return (
    <Panel className="flex min-h-0 flex-col p-4 compact:p-2.5">
      <section tabIndex={0} aria-label={t('hall.tab.records')} className="grid gap-1 scrolls pb-1">
        <h2 className={HEADING}>{t('hall.records.byClass')}</h2>
        <ul className={GRID}>
          {classIds.map((id) => (
            <Rate
              key={id}
              name={name('heroClass', id)}
              tally={tallyOf(totals, mode, `heroClass.${id}`)}
              portrait={portraitOf(id, null)}
            />
          ))}
        </ul>
        {mode !== 'frontier' && (
          <>
            <h2 className={HEADING}>{t('hall.records.byJob')}</h2>
            {/* Each job stands under its class. */}
            <ul className={clsx(GRID, 'grid-flow-col grid-rows-3 compact:grid-rows-6')}>
              {Object.values(catalogue.jobs).map(({ id, classId }) => (
                <Rate
                  key={id}
                  name={name('job', id)}
                  tally={tallyOf(totals, mode, `job.${id}`)}
                  portrait={portraitOf(classId, id)}
                />
              ))}
            </ul>
            <h2 className={HEADING}>{t('hall.records.byOath')}</h2>
            <ul className={GRID}>
              {oathsFor(catalogue, mode).map(({ id }) => (
                <Rate
                  key={id}
                  name={name('oath', id)}
                  tally={tallyOf(totals, mode, `oath.${id}`)}
                />
              ))}
            </ul>
          </>
        )}
      </section>
    </Panel>
  );
}
