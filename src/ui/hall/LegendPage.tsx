import type { ReactElement } from 'react';
import type { Legend } from '../../rules/expedition/legends/legend';
import { raceAndClassName } from '../../text/heroName';
import { DeckSpread } from '../cards/DeckSpread';
import { HoldersContext } from '../cards/holders';
import { HeroStory } from '../expedition/result/HeroStories';
import { FittedPlinth } from '../heroes/FittedPlinth';
import { GearChips } from '../heroes/GearChips';
import { Button } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { endingOf, legendNameOf } from '../run/legendWording';

interface LegendPageProps {
  legend: Legend;
  onDismiss: () => void;
}

/** A legend as it was at the end: its figure and gear, its story and its deck. */
export function LegendPage({ legend, onDismiss }: LegendPageProps): ReactElement {
  const text = useText();
  const { t } = text;
  const { isCompact } = useFrame();
  const { defeat } = legend.ending;
  return (
    <>
      <div className="flex w-72 flex-none flex-col gap-2 compact:w-32 compact:gap-1">
        <FittedPlinth look={legend} isLit={!defeat} className="min-h-0 flex-1" />
        {!isCompact && <GearChips hero={legend} />}
        <Button size="small" tone="wood" onClick={() => onDismiss()}>
          {t('legend.hall.dismiss')}
        </Button>
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-2 compact:gap-1">
        <Panel
          surface="paper"
          role="group"
          aria-label={t('renown.story.title')}
          tabIndex={0}
          className="flex flex-1 scrolls flex-col gap-1.5 px-5 pt-3 pb-4 text-[17px] leading-5 wrap-anywhere compact:gap-0.5 compact:px-2 compact:pt-1 compact:pb-2 compact:text-xs compact:leading-3.5"
        >
          <h2 className="text-3xl leading-8 text-loss compact:text-base compact:leading-5">
            {legendNameOf(text, legend)}
          </h2>
          <p className="text-faded">
            {t(defeat ? 'legend.hall.fell' : 'legend.hall.won')} · {raceAndClassName(text, legend)}{' '}
            · {t('sheet.level', { level: legend.level })}
          </p>
          <p className="text-[#5b2a9a]">{endingOf(text, legend)}</p>
          <HeroStory hero={legend} />
        </Panel>
        <Panel
          surface="well"
          role="group"
          aria-label={t('run.deck')}
          className="max-h-38 flex-none overflow-y-auto p-3 compact:max-h-16 compact:p-1.5"
        >
          <HoldersContext value={[legend]}>
            <DeckSpread deck={legend.deck} size="token" />
          </HoldersContext>
        </Panel>
      </div>
    </>
  );
}
