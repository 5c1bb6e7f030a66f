import { useState, type ReactElement } from 'react';
import { lookup } from '../../../rules/core/table';
import { choicesOf } from '../../../rules/expedition/eventScenes';
import { recalledChoice } from '../../../rules/expedition/eventSequels';
import { SHADE } from '../../../rules/expedition/legends/definitions';
import { shadeOf } from '../../../rules/expedition/legends/shade';
import { pendingOf } from '../../../rules/expedition/position';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { choiceWordsOf } from '../../run/sceneWording';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { EventOption } from './EventOption';
import { EventPicture } from './EventPicture';
import { shadeWordsOf } from './eventWording';
import { Volunteers } from './Volunteers';

export function EventScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { t, name, description } = text;
  const [choiceId, setChoiceId] = useState<string | null>(null);
  const { event_id: eventId } = pendingOf(run, 'event');
  const choices = choicesOf(catalogue, run);
  const [pickedId, setPickedId] = useState('');
  const volunteers = choices.find(({ id }) => id === choiceId)?.volunteers ?? [];
  const heroId = volunteers.includes(pickedId) ? pickedId : volunteers[0];
  const shade = eventId === SHADE ? shadeOf(run) : undefined;
  function ownWords(): { recalled?: string; told: string } {
    const choice = recalledChoice(run, lookup(catalogue.events, eventId));
    const recalled = choice && text.word('event', eventId, `recalls.${choice}`);
    return { recalled, told: description('event', eventId) };
  }
  const { recalled, told } = shade ? shadeWordsOf(text, run, shade) : ownWords();
  const action = (
    <OnwardButton
      disabled={!choiceId}
      onClick={() => choiceId && send({ type: 'chooseEvent', choiceId, ...(heroId && { heroId }) })}
    >
      {t('common.confirm')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={name('event', eventId)}
      hint={t('run.event.hint')}
      action={action}
      backdrop={<Scenery run={run} isDimmed />}
    >
      <Panel className="flex size-full max-h-140 max-w-292 gap-5 p-5 compact:max-h-100 compact:gap-1.5 compact:p-2.5">
        <div className="flex w-121 flex-none flex-col gap-2 compact:w-[38%] compact:gap-1">
          <EventPicture run={run} eventId={eventId} />
          {heroId && (
            <Volunteers run={run} heroIds={volunteers} chosenId={heroId} onChoose={setPickedId} />
          )}
          <Panel
            surface="paper"
            className="grid flex-[1_0_auto] items-center px-4 pt-2 pb-3 text-[17px] leading-5 compact:px-2 compact:pt-1.5 compact:pb-2 compact:text-xs compact:leading-3.75 compact:tall:text-base compact:tall:leading-5"
          >
            <p>
              {recalled && <span className="text-[#5b2a9a]">{recalled} </span>}
              {told}
            </p>
          </Panel>
        </div>
        <div
          role="group"
          aria-label={t('run.event.choices')}
          className="-m-1.5 grid flex-1 scrolls auto-rows-[minmax(max-content,1fr)] gap-3 p-1.5 compact:-m-0.75 compact:gap-1 compact:p-0.75"
        >
          {choices.map((terms, turn) => (
            <EventOption
              run={run}
              key={terms.id}
              words={choiceWordsOf(text, eventId, terms.id)}
              terms={terms}
              turn={turn}
              isChosen={terms.id === choiceId}
              isCrowded={choices.length > 3}
              onChoose={() => setChoiceId(terms.id)}
            />
          ))}
        </div>
      </Panel>
    </RunFrame>
  );
}
