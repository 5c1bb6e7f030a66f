import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { pendingOf } from '../../../rules/expedition/position';
import { Button } from '../../kit/Button';
import { FitText } from '../../kit/FitText';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { OnwardButton } from '../common/barButtons';
import { inTurn } from '../common/dealt';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { FoundNote } from './FoundNote';
import { RewardCard } from './RewardCard';
import { ownerOf, RewardScreen } from './RewardScreen';

/** With more picks than this, or in a compact frame, they are slips. */
const MOST_FULL_CARDS = 5;

/** The battle's picks, of which one may stay for the run. */
function KeepScreen(props: RunScreenProps): ReactElement {
  const { run, send } = props;
  const text = useText();
  const { t } = text;
  const { isCompact } = useFrame();
  const [chosen, setChosen] = useState<number | null>(null);
  const { picks } = pendingOf(run, 'reward');
  const isFull = !isCompact && picks.length <= MOST_FULL_CARDS;
  const action = (
    <OnwardButton
      disabled={chosen === null}
      onClick={() => send({ type: 'keepPick', pick: chosen })}
    >
      {t('run.keep.take')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={t('run.keep.title')}
      hint={t('run.keep.hint')}
      action={action}
      backdrop={<Scenery run={run} isDimmed />}
    >
      <Panel
        role="group"
        aria-label={t('run.keep.title')}
        style={inTurn(0)}
        className="dealt flex max-h-full min-w-120 flex-col items-center gap-2 p-3 compact:gap-1 compact:p-2"
      >
        <p className="ink text-center text-lg text-cream compact:text-xs">{t('run.keep.note')}</p>
        <Panel
          surface="well"
          className={clsx(
            'flex min-h-0 w-full scrolls',
            isFull ? 'justify-center gap-5 px-5 pt-4 pb-1' : 'max-w-130 flex-col gap-1 p-1',
          )}
        >
          {picks.map((pick, index) => (
            <div key={index} className="grid">
              <RewardCard
                run={run}
                reward={pick}
                shape={isFull ? 'full' : 'row'}
                isChosen={index === chosen}
                onChoose={() => setChosen(index)}
              />
              {isFull && (
                <FitText className="h-6 pt-1 text-center text-base">
                  {ownerOf(text, run, pick)}
                </FitText>
              )}
            </div>
          ))}
        </Panel>
        <Button
          size="small"
          className="flex-none"
          onClick={() => send({ type: 'keepPick', pick: null })}
        >
          {t('run.keep.none')}
        </Button>
      </Panel>
    </RunFrame>
  );
}

/** What a victory gives: a pick to keep, if there were any, and then the three rewards. */
export function SpoilsScreen(props: RunScreenProps): ReactElement {
  const hasPicks = pendingOf(props.run, 'reward').picks.length > 0;
  return (
    <>
      {hasPicks ? <KeepScreen {...props} /> : <RewardScreen {...props} />}
      <FoundNote run={props.run} />
    </>
  );
}
