import type { ReactElement, ReactNode } from 'react';
import { heroesOf } from '../../rules/expedition/party';
import type { Expedition } from '../../rules/expedition/state';
import type { TrialsRun } from '../../rules/trials/definitions';
import { heroOf } from '../../rules/trials/ladder';
import { heroName, raceAndClassName } from '../../text/heroName';
import { FittedPlinth } from '../heroes/FittedPlinth';
import { useCatalogue } from '../kit/catalogue';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { SwornList, swornOf } from './SwornList';

interface RoadSheetProps {
  /** One that has not set out. */
  run: Expedition | TrialsRun;
  /** A line on how things stand, beside the buttons. */
  status: string;
  /** Shown under the party. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A road before it is taken: who would go, on what terms, and the buttons that decide. */
export function RoadSheet({ run, status, aside, children }: RoadSheetProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const heroes =
    'run_state' in run
      ? heroesOf(run).map((hero) => ({ ...hero, name: heroName(text, hero.hero_display_name) }))
      : [{ ...heroOf(catalogue, run), name: text.t('menu.trials') }];
  return (
    <>
      <div className="flex h-96 min-h-0 gap-4 compact:h-64 compact:gap-1.5">
        <div className="flex w-[46%] flex-none flex-col gap-2 compact:gap-1">
          <ul
            aria-label={text.t('run.party')}
            className="flex min-h-0 flex-1 justify-center gap-2 compact:gap-1"
          >
            {heroes.map((hero, place) => (
              <li key={place} className="flex max-w-64 min-w-0 flex-1 flex-col text-center">
                <FittedPlinth look={hero} isLit className="min-h-0 flex-1" />
                <span className="ink text-xl leading-6 wrap-anywhere text-gold compact:text-sm compact:leading-4">
                  {hero.name}
                </span>
                <span className="ink leading-5 text-cream compact:h-6.5 compact:text-xs compact:leading-3.25">
                  {raceAndClassName(text, hero)}
                </span>
              </li>
            ))}
          </ul>
          {aside}
        </div>
        <SwornList {...swornOf(run)} className="flex-1" />
      </div>
      <div className="mt-3 flex items-center gap-3 compact:mt-1.5 compact:gap-1.5">
        <Panel
          surface="well"
          role="status"
          className="min-w-0 flex-1 content-center self-stretch px-4 py-1 text-lg leading-5.5 text-cream compact:px-2 compact:text-xs compact:leading-3.25"
        >
          {status}
        </Panel>
        {children}
      </div>
    </>
  );
}
