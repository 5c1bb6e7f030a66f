import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { choicesOf, type ChoiceTerms } from '../../../rules/expedition/eventScenes';
import { pendingOf } from '../../../rules/expedition/position';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { choiceWordsOf } from '../../run/sceneWording';
import { inTurn } from '../common/dealt';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { EventPicture } from './EventPicture';

function Odds({ outcomes }: Pick<ChoiceTerms, 'outcomes'>): ReactElement {
  const { t, phrase } = useText();
  return (
    <span className="grid gap-1 text-[17px] leading-5 compact:gap-0.5 compact:text-xs compact:leading-3.75 compact:tall:text-sm compact:tall:leading-4.5">
      {outcomes.map(({ id, chance, effects }) => (
        <span key={id} className="flex items-start gap-2">
          {outcomes.length > 1 && (
            <span className="w-12 flex-none rounded-md bg-well text-center text-gold compact:w-9">
              {t('run.event.chance', { chance })}{' '}
            </span>
          )}
          <span className="flex flex-wrap gap-x-4 compact:gap-x-2">
            {effects.map(({ text, isLoss }, index) => (
              <span key={index} className={isLoss ? 'text-loss' : 'text-gain'}>
                {phrase(text)}{' '}
              </span>
            ))}
            {effects.length === 0 && <span className="text-faded">{t('run.event.nothing')}</span>}
          </span>
        </span>
      ))}
    </span>
  );
}

/** Tells a gamble, a purchase, a sacrifice and a safe choice apart at a glance. */
function emblemOf({ cost, outcomes }: ChoiceTerms): Drawing {
  if (outcomes.length > 1) return ICONS.dice;
  if (cost > 0) return ICONS.coin;
  const hurts = outcomes.some(({ effects }) => effects.some((effect) => effect.isLoss));
  return hurts ? ICONS.swords : ICONS.shield;
}

interface OptionProps {
  words: string;
  terms: ChoiceTerms;
  turn: number;
  isChosen: boolean;
  /** A fourth option leaves no room for the odds of those that are refused. */
  isCrowded: boolean;
  onChoose: () => void;
}

function Option({ words, terms, turn, isChosen, isCrowded, onChoose }: OptionProps): ReactElement {
  const { t } = useText();
  const { cost, refusal, outcomes } = terms;
  return (
    <Pressable
      aria-pressed={isChosen}
      disabled={refusal !== null}
      onClick={onChoose}
      style={inTurn(turn)}
      className={clsx(
        'paper dealt flex items-center gap-4 px-4 pt-2 pb-3 text-left compact:gap-2 compact:px-2 compact:pt-1 compact:pb-2',
        isChosen && 'bg-[#fff0a8]! outline-5 outline-gold compact:outline-3',
      )}
    >
      <span
        className={clsx(
          'rays p-2.5 compact:p-1',
          isChosen ? '[--rays:#e8a21f]' : '[--rays:#8a46d6]',
        )}
      >
        <Art drawing={emblemOf(terms)} size={60} className="compact:size-8!" />
      </span>
      <span className="grid flex-1 gap-2 compact:gap-0.5">
        <span className="flex items-center justify-between gap-3 text-2xl leading-7 text-ink compact:text-[15px] compact:leading-4.5 compact:tall:text-lg">
          {words} {cost > 0 && <Price amount={-cost} affordable={refusal !== 'notEnoughGold'} />}
        </span>
        {!(refusal && isCrowded) && <Odds outcomes={outcomes} />}
        {refusal && <span className="text-ink compact:text-xs">{t(`runRefusal.${refusal}`)}</span>}
      </span>
    </Pressable>
  );
}

export function EventScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { t, name, description } = text;
  const [choiceId, setChoiceId] = useState<string | null>(null);
  const { event_id: eventId } = pendingOf(run, 'event');
  const choices = choicesOf(catalogue, run);
  const action = (
    <OnwardButton
      disabled={!choiceId}
      onClick={() => choiceId && send({ type: 'chooseEvent', choiceId })}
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
          <EventPicture eventId={eventId} />
          <Panel
            surface="paper"
            className="grid flex-[1_0_auto] items-center px-4 pt-2 pb-3 text-[17px] leading-5 compact:px-2 compact:pt-1.5 compact:pb-2 compact:text-xs compact:leading-3.75 compact:tall:text-base compact:tall:leading-5"
          >
            {description('event', eventId)}
          </Panel>
        </div>
        <div
          role="group"
          aria-label={t('run.event.choices')}
          className="-m-1.5 grid flex-1 scrolls auto-rows-[minmax(max-content,1fr)] gap-3 p-1.5 compact:-m-0.75 compact:gap-1 compact:p-0.75"
        >
          {choices.map((terms, turn) => (
            <Option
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
