import clsx from 'clsx';
import { useEffect, type ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { ICONS } from '../../../art/icons/icons';
import { playSound } from '../../../audio/sound';
import { heroesOf } from '../../../rules/expedition/party';
import { chapterOf } from '../../../rules/expedition/position';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { Puppet } from '../../kit/Puppet';
import { useText } from '../../kit/services';
import { OnwardButton, RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { Troupe } from '../common/Troupe';
import { chapterTitleOf } from '../../run/runWording';
import { Confetti } from './Confetti';
import { Epilogue } from './Epilogue';

export function ChapterResultScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { id, finalBoss } = chapterOf(catalogue, run);
  const isLast = id === catalogue.chapters.at(-1)?.id;
  useEffect(() => playSound('star'), []);
  const action = (
    <OnwardButton icon={ICONS.play} onClick={() => send({ type: 'proceed' })}>
      {text.t('run.onward')}
    </OnwardButton>
  );
  return (
    <RunFrame {...props} title={text.t('run.chapterCleared')} action={action}>
      <Scenery run={run} />
      {finalBoss.boss && (
        <span className="absolute top-145 left-225 -scale-x-100">
          <Puppet figure={enemyFigure(finalBoss.boss)} scale={2} animation="death" />
        </span>
      )}
      <Troupe run={run} at={{ x: 410, y: 596 }} scale={2.2} />
      <Confetti />
      <Panel
        className={clsx(
          'absolute top-27 left-1/2 flex -translate-x-1/2 gap-2.5 p-3.5',
          isLast ? 'w-304' : 'w-220',
        )}
      >
        <Panel
          surface="paper"
          className="grid flex-1 content-center px-7 pt-3 pb-4 text-center text-xl leading-7"
        >
          <h2 className="text-2xl text-loss">{chapterTitleOf(catalogue, text, run)}</h2>
          <p>{text.word('chapter', id, 'ending')}</p>
        </Panel>
        {isLast && <Epilogue heroes={heroesOf(run)} />}
      </Panel>
    </RunFrame>
  );
}
