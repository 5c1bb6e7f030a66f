import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { sheetOnTheRoad } from '../../../rules/expedition/party';
import { candidatesOf, recruitLevelOf } from '../../../rules/expedition/recruit';
import { raceAndClassName } from '../../../text/heroName';
import { DeckSpread } from '../../cards/DeckSpread';
import { HoldersContext } from '../../cards/holders';
import { HeroPlinth } from '../../heroes/HeroPlinth';
import { StatSheet } from '../../heroes/StatSheet';
import { Art } from '../../kit/Art';
import { Button, Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Confirm } from '../../kit/Dialog';
import { FitText } from '../../kit/FitText';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { inTurn } from '../common/dealt';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { HeroName } from '../party/HeroName';
import { fullNameOf, nameOf } from '../../run/runWording';
import { LegendNote } from './LegendNote';

export function RecruitScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { t } = text;
  const [candidate, setCandidate] = useState<number | null>(null);
  const [isDeclining, setDeclining] = useState(false);
  const { isCompact } = useFrame();
  const candidates = candidatesOf(catalogue, run);
  const returned = candidates.find(({ legend_id }) => legend_id !== undefined);
  const legend = run.run_state.legends.find(({ legend_id }) => legend_id === returned?.legend_id);
  const shown = candidate === null ? (returned ?? candidates[0]) : candidates[candidate];
  const note = returned && legend && (
    <LegendNote
      legend={legend}
      hero={returned}
      usualLevel={recruitLevelOf(run)}
      className="flex-1 compact:flex-none"
    />
  );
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
      backdrop={<Scenery run={run} isDimmed />}
    >
      <div className="flex max-h-full flex-col items-center gap-2 compact:size-full compact:max-h-96 compact:flex-row compact:items-stretch compact:gap-1">
        <div className="flex gap-5 compact:min-w-0 compact:flex-1 compact:gap-1">
          {candidates.map((hero, index) => (
            <Panel
              key={index}
              style={inTurn(index)}
              className={clsx(
                'dealt flex w-95 flex-col p-4 compact:min-w-0 compact:p-2',
                index === candidate && 'outline-5 outline-gold compact:outline-3',
              )}
            >
              <Pressable
                aria-pressed={index === candidate}
                onClick={() => setCandidate(index)}
                className="relative flex w-full flex-col compact:flex-1"
              >
                <HeroPlinth
                  look={hero}
                  scale={isCompact ? 1.3 : 2.3}
                  isLit={index === candidate}
                  className="h-42 compact:h-auto compact:flex-1"
                />
                {hero === returned && (
                  <span
                    data-floats
                    className="ink absolute top-1.5 left-1.5 flex items-center gap-1 rounded-lg bg-[#5b2a9a] px-2 text-xl text-cream compact:top-0.5 compact:left-0.5 compact:px-1 compact:text-xs"
                  >
                    <Art drawing={ICONS.star} size={isCompact ? 14 : 22} />
                    {t('legend.recruit.badge')}{' '}
                  </span>
                )}
                <span className="ink flex items-baseline justify-between px-1 py-1.5 text-lg text-cream compact:flex-col compact:items-center compact:px-0 compact:py-1 compact:text-xs">
                  <FitText className="min-w-0 flex-1 text-left text-2xl text-gold compact:w-full compact:flex-none compact:text-center compact:text-base">
                    {(isCompact ? nameOf : fullNameOf)(text, hero)}
                  </FitText>{' '}
                  {raceAndClassName(text, hero)}
                </span>
              </Pressable>
              <HoldersContext value={[hero]}>
                <div className="pb-2.5 compact:pb-1">
                  <DeckSpread deck={hero.deck} size="token" />
                </div>
              </HoldersContext>
              {!isCompact && <StatSheet hero={hero} sheet={sheetOnTheRoad(catalogue, run, hero)} />}
            </Panel>
          ))}
        </div>
        <div className="flex w-full flex-none items-center justify-center gap-4 compact:w-64 compact:flex-col compact:items-stretch compact:gap-1">
          {!isCompact && note}
          {isCompact && shown && (
            <Panel className="flex min-h-0 flex-1 flex-col gap-1 p-2.5">
              <HeroName hero={shown} />
              <div className="flex flex-1 scrolls flex-col gap-1">
                {shown === returned && note}
                <StatSheet
                  hero={shown}
                  sheet={sheetOnTheRoad(catalogue, run, shown)}
                  className="flex-1"
                />
              </div>
            </Panel>
          )}
          <Button size="small" onClick={() => setDeclining(true)}>
            {t('run.recruit.decline')}
          </Button>
        </div>
      </div>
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
