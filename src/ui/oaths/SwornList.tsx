import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { boonSun, oathSeal } from '../../art/oaths/seals';
import { find } from '../../rules/core/table';
import type { Expedition } from '../../rules/expedition/state';
import { oathsOf, rankOf, type Sworn, type SwornMode } from '../../rules/run/oaths';
import type { RuleSet } from '../../rules/run/ruleSet';
import type { TrialsRun } from '../../rules/trials/definitions';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { scoreTimesOf, termsTextOf } from './wording';

interface RowProps {
  drawing: Drawing;
  name: string;
  /** Its weight, or that it is a boon. */
  tag: ReactElement;
  rule: string;
  flavour: string;
}

function Row({ drawing, name, tag, rule, flavour }: RowProps): ReactElement {
  const { isCompact } = useFrame();
  return (
    <li className="flex items-center gap-3 compact:gap-1.5">
      <Art drawing={drawing} size={isCompact ? 42 : 76} />
      <p className="min-w-0 flex-1 text-lg leading-5.5 compact:text-xs compact:leading-3.5">
        <span className="flex justify-between text-2xl leading-7 text-ink compact:text-sm compact:leading-4">
          {name} {tag}
        </span>{' '}
        {rule}{' '}
        <span className="block text-base leading-5 text-faded compact:hidden">{flavour}</span>
      </p>
    </li>
  );
}

interface SwornListProps {
  mode: SwornMode;
  run: RuleSet & Sworn & { readonly seed: string };
}

export function swornOf(run: Expedition | TrialsRun): SwornListProps {
  return 'run_state' in run ? { mode: 'expedition', run: run.run_state } : { mode: 'trials', run };
}

/** The terms that a run is played on: its rank, each oath, and its boon. */
export function SwornList({
  mode,
  run,
  className,
}: SwornListProps & { className: string }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name, description } = text;
  const rank = rankOf(catalogue, run);
  const boon = find(catalogue.boons, run.boon ?? '');
  const heading = [t(`run.difficulty.${run.difficulty}`)];
  if (rank > 0) heading.push(t('oaths.rank', { rank }), scoreTimesOf(catalogue, text, rank));
  return (
    <Panel
      surface="paper"
      tabIndex={0}
      className={clsx('min-w-0 scrolls px-4 py-3 compact:px-2 compact:py-1.5', className)}
    >
      <h2 className="text-xl text-loss compact:text-sm">{heading.join(' · ')}</h2>
      <p className="wrap-anywhere text-faded select-text compact:text-xs">
        {t('run.seedIs', { seed: run.seed })}
      </p>
      <ul className="mt-1 grid gap-2 border-t-2 border-[#dfbf80] pt-2 compact:gap-1 compact:pt-1">
        {rank === 0 && <li className="text-lg compact:text-sm">{t('oaths.none')}</li>}
        {oathsOf(catalogue, run).map(({ id, weight, terms }) => (
          <Row
            key={id}
            drawing={oathSeal(id)}
            name={name('oath', id)}
            tag={<span className="text-loss">+{weight}</span>}
            rule={termsTextOf(catalogue, text, terms[mode])}
            flavour={description('oath', id)}
          />
        ))}
        {boon && (
          <Row
            drawing={boonSun(boon.id)}
            name={name('boon', boon.id)}
            tag={<span className="text-gain">{t('oaths.boon')}</span>}
            rule={termsTextOf(catalogue, text, boon.terms)}
            flavour={description('boon', boon.id)}
          />
        )}
      </ul>
    </Panel>
  );
}
