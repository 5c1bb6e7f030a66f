import clsx from 'clsx';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { cupArt, MODE_COLOURS } from '../../art/hall/keepsakes';
import { RUN_MODES, type RunMode } from '../../rules/hall/finishedRun';
import { tallyOf } from '../../rules/hall/totals';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { Choice } from '../kit/Choice';
import { FitText } from '../kit/FitText';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { boardName, dateOf } from './runCaptions';
import { useVisit } from './visit';
import { WinRates } from './WinRates';

function Bests({ mode }: { mode: RunMode }): ReactElement {
  const text = useText();
  const { t } = text;
  const { totals, openRun } = useVisit();
  const bests = Object.values(totals.bests).filter((best) => best.mode === mode);
  if (bests.length === 0) return <p className="text-center">{t('hall.records.none')}</p>;
  return (
    <ul
      aria-label={t('hall.records.bests')}
      className="grid w-full content-start gap-1.5 scrolls p-1"
    >
      {bests
        .toSorted((a, b) => b.score - a.score)
        .map(({ id, board, score, ended_at }) => (
          <li key={board}>
            <Pressable
              onClick={() => openRun(id)}
              className="paper grid w-full grid-cols-[1fr_auto] items-center gap-x-1 px-2.5 pt-1 pb-2 text-left"
            >
              <FitText className="text-ink compact:text-sm/4">{boardName(text, board)}</FitText>
              <span className="row-span-2 text-2xl text-ink compact:text-base">
                {t('score.points', { points: score })}
              </span>
              <span className="text-sm/4 text-faded compact:text-xs">{dateOf(text, ended_at)}</span>
            </Pressable>
          </li>
        ))}
    </ul>
  );
}

/** One mode at a time: its banner with the best scores, and who wins it how often. */
export function RecordsTab(): ReactElement {
  const { t } = useText();
  const { totals } = useVisit();
  const { isCompact } = useFrame();
  const [mode, setMode] = useState<RunMode>('expedition');
  const { runs, wins } = tallyOf(totals, mode);
  return (
    <div className="flex min-h-0 flex-1 gap-5 px-8 compact:gap-2 compact:px-0">
      <section
        className="hall-banner flex w-70 flex-none flex-col items-center gap-2 px-4 pt-3 pb-7 text-cream compact:w-52 compact:gap-0.5 compact:px-2.5 compact:pt-1 compact:pb-4"
        style={{ '--cloth': MODE_COLOURS[mode] } as CSSProperties}
      >
        <div className={clsx('flex items-center gap-2', !isCompact && 'flex-col')}>
          <Art drawing={cupArt(mode, wins > 0)} size={isCompact ? 48 : 132} />
          <p className="ink text-center text-2xl compact:text-base/5">
            <span className="block text-gold">{t('hall.records.wins', { count: wins })}</span>
            {t('hall.records.runs', { count: runs })}
          </p>
        </div>
        <h2 className="ink text-lg compact:text-sm">{t('hall.records.bests')}</h2>
        <Bests mode={mode} />
      </section>
      <div className="flex min-w-0 flex-1 flex-col gap-2 compact:gap-1">
        <Choice
          label={t('hall.filter.title')}
          options={RUN_MODES.map((value) => ({ value, label: t(`hall.board.${value}`) }))}
          value={mode}
          onChange={setMode}
        />
        <WinRates mode={mode} />
      </div>
    </div>
  );
}
