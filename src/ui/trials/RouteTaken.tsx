import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { TrialsRun } from '../../rules/trials/definitions';
import { follow, ladderOf } from '../../rules/trials/ways';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { notesOf, titleOf, WayMedal } from './WayMedal';

/** The ways of a climb that has ended, and those that would have led on to its boss. */
export function RouteTaken({ run }: { run: TrialsRun }): ReactElement {
  const ladder = ladderOf(useCatalogue(), run.seed);
  const text = useText();
  const size = useFrame().isCompact ? 46 : 80;
  return (
    <Panel className="w-full max-w-290 flex-none px-9 py-5 compact:px-5 compact:py-2.5 compact:tall:py-4">
      <span className="well absolute inset-x-14 top-1/2 h-3 -translate-y-1/2 compact:inset-x-8 compact:h-2" />
      <ol aria-label={text.t('trials.ladder')} className="flex justify-between">
        {follow(ladder, run.route, ladder.length).map((way) => {
          const title = titleOf(text, way);
          const isWon = way.rung < run.duels_won;
          const isLast = way.rung === run.duels_won;
          const mark = isWon ? 'won' : 'lost';
          return (
            <Tooltip key={way.rung} title={title} content={notesOf(text, way)} side="bottom">
              <li
                tabIndex={0}
                aria-label={isWon ? text.t('trials.cleared', { title }) : title}
                aria-current={isLast && 'step'}
                className={clsx('relative rounded-full', !isWon && !isLast && 'grayscale')}
              >
                <WayMedal way={way} size={size} mark={isWon || isLast ? mark : undefined} />
              </li>
            </Tooltip>
          );
        })}
      </ol>
    </Panel>
  );
}
