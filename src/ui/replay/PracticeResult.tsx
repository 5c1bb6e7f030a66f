import clsx from 'clsx';
import type { ReactElement } from 'react';
import { verdictOf, type ComparedFigure, type Comparison } from '../../play/practice/comparison';
import { Button } from '../kit/Button';
import { clockOf } from '../kit/clockOf';
import { Dialog } from '../kit/Dialog';
import { useBack } from '../kit/input/actions';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { REPLAY_ICONS } from './icons';

interface RowProps {
  label: string;
  real: string;
  practice: string;
  gain: number;
}

function Row({ label, real, practice, gain }: RowProps): ReactElement {
  return (
    <tr className="border-t border-ink/15">
      <th scope="row" className="py-0.5 text-left font-normal compact:py-0">
        {label}
      </th>
      <td>{real}</td>
      <td className={clsx(gain > 0 && 'text-gain', gain < 0 && 'text-loss')}>{practice}</td>
    </tr>
  );
}

function printed({ measure }: ComparedFigure, value: number): string {
  return measure === 'seconds' ? clockOf(value) : String(value);
}

interface PracticeResultProps {
  comparison: Comparison;
  onRetry: () => void;
  onBack: () => void;
}

function Ways({ onRetry, onBack }: Omit<PracticeResultProps, 'comparison'>): ReactElement {
  const { t } = useText();
  useBack(onBack);
  return (
    <div className="mt-4 grid flex-none grid-cols-2 gap-4 compact:mt-2 compact:gap-2">
      <Button icon={REPLAY_ICONS.watch} onClick={() => onBack()}>
        {t('practice.back')}
      </Button>
      <Button autoFocus tone="green" icon={REPLAY_ICONS.again} onClick={() => onRetry()}>
        {t('practice.retry')}
      </Button>
    </div>
  );
}

/** What really happened, beside what could have been. */
export function PracticeResult({ comparison, ...ways }: PracticeResultProps): ReactElement {
  const { t } = useText();
  const { wasWon, isWon, figures } = comparison;
  const verdict = verdictOf(comparison);
  const ending = (won: boolean): string => t(won ? 'replay.won' : 'replay.lost');
  return (
    <Dialog title={t(`practice.verdict.${verdict}.title`)} className="w-170 compact:w-140">
      <Panel
        surface="paper"
        className="scrolls px-6 pt-3 pb-4 text-xl compact:px-3 compact:pt-1.5 compact:pb-2 compact:text-sm"
      >
        <p className="pb-2 text-center text-ink compact:pb-1">
          {t(`practice.verdict.${verdict}.line`)}
        </p>
        <table className="w-full table-fixed text-center">
          <thead className="text-base text-faded compact:text-xs">
            <tr>
              <td />
              <th scope="col" className="font-normal">
                {t('practice.real')}
              </th>
              <th scope="col" className="font-normal">
                {t('practice.tried')}
              </th>
            </tr>
          </thead>
          <tbody>
            <Row
              label={t('practice.ending')}
              real={ending(wasWon)}
              practice={ending(isWon)}
              gain={Number(isWon) - Number(wasWon)}
            />
            {figures.map((figure) => (
              <Row
                key={figure.measure}
                label={t(`practice.measure.${figure.measure}`)}
                real={printed(figure, figure.real)}
                practice={printed(figure, figure.practice)}
                gain={figure.gain}
              />
            ))}
          </tbody>
        </table>
      </Panel>
      <Ways {...ways} />
    </Dialog>
  );
}
