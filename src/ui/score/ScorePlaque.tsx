import clsx from 'clsx';
import { use, useState, type ReactElement } from 'react';
import { cupArt, featShield } from '../../art/hall/keepsakes';
import { ICONS } from '../../art/icons/icons';
import { find } from '../../rules/core/table';
import type { HallEntry } from '../../rules/hall/entry';
import { boardOf, digestOf, type FinishedRun } from '../../rules/hall/finishedRun';
import { scoreOf } from '../../rules/hall/score';
import { readArrivals } from '../../save/hall/arrivals';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { Panel } from '../kit/Panel';
import { ScrollingPaper } from '../kit/ScrollingPaper';
import { useStorage, useText } from '../kit/services';
import { useHistoryTrouble } from '../kit/showcase';
import { FeatCard } from './FeatCard';
import { FeatFanfare } from './FeatFanfare';
import { ScoreSheet } from './ScoreSheet';
import { latestTotals, RecordedContext, useFromHistory } from './useHistory';

const MOST_SHIELDS = 3;

interface Standing {
  readonly entry: HallEntry | null;
  /** Of the run's board. */
  readonly best?: number;
}

/** What the history made of a run, once it has taken it in. */
function useStanding(finished: FinishedRun): Standing {
  const storage = useStorage();
  const recorded = use(RecordedContext);
  const digest = digestOf(finished);
  const standing = useFromHistory(digest, async (history): Promise<Standing> => {
    const ending = Object.values(readArrivals(storage).ended).find((at) => at.digest === digest);
    const best = find((await latestTotals(history)).bests, boardOf(finished))?.score;
    const entry = recorded ?? (ending && (await history.find(ending.id))?.entry) ?? null;
    return { entry, best };
  });
  return standing ?? { entry: recorded };
}

/** A run's score, which opens its items and the feats that the run earned. */
export function ScorePlaque({ finished }: { finished: FinishedRun }): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const isFromHall = use(RecordedContext) !== null;
  const trouble = useHistoryTrouble();
  const { entry, best } = useStanding(finished);
  const score = scoreOf(catalogue, finished);
  const feats = (entry?.feats ?? []).flatMap((id) => find(catalogue.feats, id) ?? []);
  const isBest = entry?.was_best === true && (!isFromHall || best === entry.score);
  const isUnrecorded = !entry && trouble !== null;
  const usualCaption = isBest ? t(isFromHall ? 'score.isBest' : 'score.newBest') : t('score.title');
  return (
    <div className="relative flex-none">
      <Pressable
        aria-haspopup="dialog"
        data-score={score.total}
        onClick={() => setOpen(true)}
        className="well flex h-15 items-center gap-2 px-2.5 compact:h-11 compact:gap-1 compact:px-1.5"
      >
        <Art
          drawing={isUnrecorded ? ICONS.warning : cupArt(finished.mode, isBest)}
          size={46}
          className="compact:hidden"
        />
        <span className="grid text-left whitespace-nowrap">
          <span
            className={clsx(
              'text-[15px]/4 compact:text-xs/3.5',
              isBest && 'text-good',
              isUnrecorded && 'text-bad',
            )}
          >
            {isUnrecorded ? t('score.unrecorded') : usualCaption}
          </span>
          <span className="text-[28px]/7 text-gold compact:text-lg/5">
            {t('score.points', { points: score.total })}
          </span>
        </span>
        {/* They hang from its foot, since the top row has no width to spare. */}
        <span className="absolute top-full right-1.5 -mt-2 flex compact:hidden">
          {feats.slice(0, MOST_SHIELDS).map(({ id }) => (
            <Art key={id} drawing={featShield(id, true)} size={28} />
          ))}
        </span>
      </Pressable>
      {entry && !isFromHall && !isOpen && <FeatFanfare runId={entry.id} feats={feats} />}
      {isOpen && (
        <Dialog
          title={t('score.title')}
          onClose={() => setOpen(false)}
          className={feats.length > 0 ? 'w-230' : 'w-130'}
        >
          <div className="flex min-h-0 gap-3 *:flex-1 compact:gap-1.5">
            <ScrollingPaper>
              <ScoreSheet score={score} />
              <p className="text-right text-faded compact:text-sm">
                {isBest ? usualCaption : best !== undefined && t('score.best', { points: best })}
              </p>
              {isUnrecorded && (
                <p role="alert" className="text-loss compact:text-sm">
                  {t(`saves.hall.${trouble}`)}
                </p>
              )}
            </ScrollingPaper>
            {feats.length > 0 && (
              <section tabIndex={0} className="grid content-start gap-2 scrolls compact:gap-1">
                <h2 className="ink text-center text-xl text-gold compact:text-base">
                  {t('score.newFeats', { count: feats.length })}
                </h2>
                {feats.map((feat) => (
                  <Panel key={feat.id} surface="paper" className="px-2.5 pt-1.5 pb-3">
                    <FeatCard feat={feat} isEarned />
                  </Panel>
                ))}
              </section>
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}
