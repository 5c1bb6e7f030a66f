import type { ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { lookup } from '../../rules/core/table';
import { paragraphOf } from '../../text/sentences';
import { perksTextOf } from '../cards/wording';
import { useCatalogue } from '../kit/catalogue';
import { Choice } from '../kit/Choice';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';

interface RacePickerProps {
  classId: string;
  raceId: string;
  onChoose: (raceId: string) => void;
}

/** The climber's race, and the gift that it brings to every duel. */
export function RacePicker({ classId, raceId, onChoose }: RacePickerProps): ReactElement {
  const { races } = useCatalogue();
  const text = useText();
  const options = Object.keys(races).map((race_id) => ({
    value: race_id,
    label: text.name('race', race_id),
    icon: heroPortrait({ race_id, class_id: classId }, 'face'),
  }));
  return (
    <div className="flex w-full max-w-274 flex-none gap-3 compact:gap-1.5">
      <Choice
        label={text.t('frontier.hero.race')}
        options={options}
        value={raceId}
        onChange={onChoose}
        className="w-1/2 flex-none compact:gap-0.5 compact:*:gap-0.5! compact:*:px-0! compact:*:text-xs! [&_img]:rounded-md"
      />
      <Panel
        surface="paper"
        className="grid flex-1 items-center px-4 pb-1 text-lg leading-5 compact:px-2 compact:text-xs compact:leading-3.5"
      >
        {paragraphOf(text, perksTextOf(lookup(races, raceId).inTrials))}
      </Panel>
    </div>
  );
}
