import { useEffect, type ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { ICONS } from '../../../art/icons/icons';
import { playSound } from '../../../audio/sound';
import { bossEncounterOf } from '../../../rules/expedition/bossBattles';
import { isAtLastNode } from '../../../rules/expedition/position';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { Puppet } from '../../kit/Puppet';
import { useText } from '../../kit/services';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { Troupe } from '../common/Troupe';
import { chapterStoryOf, chapterTitleOf } from '../../run/runWording';
import { Confetti } from './Confetti';
import { EpilogueScreen } from './EpilogueScreen';

/** The figures grow with the frame, as the scenery does. */
const FULL_SIZE_HEIGHT = 720;

function ChapterCleared(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { boss } = bossEncounterOf(catalogue, run, 'final_boss');
  const scale = useFrame().height / FULL_SIZE_HEIGHT;
  useEffect(() => playSound('star'), []);

  const action = (
    <OnwardButton icon={ICONS.play} onClick={() => send({ type: 'proceed' })}>
      {text.t('run.onward')}
    </OnwardButton>
  );
  const backdrop = (
    <>
      <Scenery run={run} />

      <span className="absolute top-[80%] left-[70%] -scale-x-100">
        <Puppet figure={enemyFigure(boss)} scale={2 * scale} animation="death" />
      </span>
      <Troupe run={run} scale={2.2 * scale} className="top-[82%] left-[32%] compact:top-[80%]" />
      <Confetti />
    </>
  );
  return (
    <RunFrame {...props} title={text.t('run.chapterCleared')} action={action} backdrop={backdrop}>
      <Panel className="z-1 -mt-2 flex w-220 self-start p-3.5 compact:mt-0 compact:p-2.5">
        <Panel
          surface="paper"
          className="grid flex-1 content-center px-7 pt-3 pb-4 text-center text-xl leading-7 compact:px-2.5 compact:pt-1.5 compact:pb-2.5 compact:text-[13px] compact:leading-4 compact:tall:text-base compact:tall:leading-5"
        >
          <h2 className="text-2xl text-loss compact:text-base">
            {chapterTitleOf(catalogue, text, run)}
          </h2>
          <p>{chapterStoryOf(text, run, 'ending')}</p>
        </Panel>
      </Panel>
    </RunFrame>
  );
}

/** The last chapter's story has been told in the throne room, so its result is the epilogue. */
export function ChapterResultScreen(props: RunScreenProps): ReactElement {
  const { run, send, onMainMenu } = props;
  const isLast = isAtLastNode(useCatalogue(), run);
  if (!isLast) return <ChapterCleared {...props} />;
  return (
    <EpilogueScreen run={run} onMainMenu={onMainMenu} onDone={() => send({ type: 'proceed' })} />
  );
}
