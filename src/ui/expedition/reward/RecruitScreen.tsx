import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { sheetOnTheRoad } from '../../../rules/expedition/party';
import { candidatesOf } from '../../../rules/expedition/recruit';
import { raceAndClassName } from '../../../text/heroName';
import { HeroPlinth } from '../../heroes/HeroPlinth';
import { StatSheet } from '../../heroes/StatSheet';
import { Button, Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Confirm } from '../../kit/Dialog';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { inTurn } from '../common/dealt';
import { OnwardButton, RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { nameOf } from '../../run/runWording';

export function RecruitScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { t } = text;
  const [candidate, setCandidate] = useState<number | null>(null);
  const [isDeclining, setDeclining] = useState(false);
  const action = (
    <OnwardButton
      disabled={candidate === null}
      onClick={() => send({ type: 'recruit', candidate })}
    >
      {t('run.recruit.take')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={t('run.recruit.title')}
      hint={t('run.recruit.hint')}
      action={action}
    >
      <Scenery run={run} isDimmed />
      <div className="absolute inset-x-0 top-29 flex justify-center gap-5">
        {candidatesOf(catalogue, run).map((hero, index) => (
          <Panel
            key={index}
            style={inTurn(index)}
            className={clsx('dealt w-95 p-4', index === candidate && 'outline-5 outline-gold')}
          >
            <Pressable
              aria-pressed={index === candidate}
              onClick={() => setCandidate(index)}
              className="block w-full"
            >
              <HeroPlinth look={hero} scale={3.2} isLit={index === candidate} className="h-58" />
              <span className="ink flex items-baseline justify-between px-1 py-1.5 text-lg text-cream">
                <span className="text-2xl text-gold">{nameOf(text, hero)}</span>{' '}
                {raceAndClassName(text, hero)}
              </span>
            </Pressable>
            <StatSheet hero={hero} sheet={sheetOnTheRoad(catalogue, run, hero)} />
          </Panel>
        ))}
      </div>
      <Button
        size="small"
        onClick={() => setDeclining(true)}
        className="absolute bottom-23 left-1/2 -translate-x-1/2"
      >
        {t('run.recruit.decline')}
      </Button>
      {isDeclining && (
        <Confirm
          title={t('run.recruit.ask')}
          confirmLabel={t('run.recruit.travelOn')}
          onConfirm={() => send({ type: 'recruit', candidate: null })}
          onCancel={() => setDeclining(false)}
        >
          {t('run.recruit.warning')}
        </Confirm>
      )}
    </RunFrame>
  );
}
