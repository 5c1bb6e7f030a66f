import { useState, type ReactElement } from 'react';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import { heroFigure } from '../../art/heroes/heroFigure';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import { currentEncounter, heroOf } from '../../rules/trials/ladder';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { Confirm } from '../kit/Dialog';
import { Panel } from '../kit/Panel';
import { Puppet } from '../kit/Puppet';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import { Ladder } from './Ladder';
import type { TrialsProps } from './trialsProps';

const FIGURE_SCALE = 3.2;
const TALLEST = 230;

export function LadderScreen(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t, name, description } = useText();
  const [isAsking, setAsking] = useState(false);
  const run = runOf(snapshot.context);
  const encounter = currentEncounter(catalogue, run);
  const title = t('trials.duelOf', {
    number: run.duels_won + 1,
    total: catalogue.trialsTuning.ladder.length,
  });

  function abandon(): void {
    setAsking(false);
    send({ type: 'abandon' });
  }

  const actions = (
    <>
      <BarButton icon={ICONS.flag} onClick={() => setAsking(true)}>
        {t('trials.abandon')}
      </BarButton>
      <BarButton
        icon={ICONS.swords}
        tone="green"
        onClick={() => send({ type: 'fight' })}
        className="min-w-52"
      >
        {t('trials.fight')}
      </BarButton>
    </>
  );
  return (
    <ClimbFrame {...props} title={title} actions={actions} isDimmed={false}>
      <Ladder run={run} className="mb-auto" />
      <span className="absolute top-99 left-85">
        <Puppet figure={heroFigure(heroOf(catalogue, run))} scale={FIGURE_SCALE} />
      </span>
      <div className="absolute top-99 left-150 flex w-140 justify-evenly">
        {encounter.foes.map(({ id }, slot) => (
          <span key={slot} className="relative -scale-x-100">
            <Puppet
              figure={enemyFigure(id)}
              scale={Math.min(FIGURE_SCALE, TALLEST / enemyFigure(id).height)}
            />
          </span>
        ))}
      </div>
      <Panel surface="paper" className="z-1 max-w-200 px-8 pt-2.5 pb-4 text-center text-lg">
        <h2 className="text-2xl text-ink">{name('encounter', encounter.id)}</h2>
        {description('encounter', encounter.id)}
      </Panel>
      {isAsking && (
        <Confirm
          title={t('trials.abandon')}
          confirmLabel={t('trials.abandon')}
          onConfirm={abandon}
          onCancel={() => setAsking(false)}
        >
          {t('trials.abandonWarning')}
        </Confirm>
      )}
    </ClimbFrame>
  );
}
