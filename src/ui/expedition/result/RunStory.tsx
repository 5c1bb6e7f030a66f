import clsx from 'clsx';
import { ICONS } from '../../../art/icons/icons';
import { battleNodeArt, nodeArt } from '../../../art/worldmap/nodeArt';
import type { Counts } from '../../../rules/battle/kpi';
import { encounterAt } from '../../../rules/expedition/battles';
import { depthCleared } from '../../../rules/expedition/endless/chapters';
import { chapterOf, currentNode, pendingOf } from '../../../rules/expedition/position';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import type { ReactElement } from 'react';
import type { Expedition, RouteStep } from '../../../rules/expedition/state';
import { useFrame } from '../../kit/frame';
import { OathSeals } from '../../oaths/OathSeals';
import { chapterTitleOf } from '../../run/runWording';
import { AgainstLink } from '../../score/AgainstLink';
import { Culprits } from './Culprits';

interface RunStoryProps {
  run: Expedition;
  /** The enemies that reached the wagon in the last battle, by id. */
  leaks?: Counts;
  /** For how long the horde attacked in it, if it came. */
  hordeSeconds?: number;
}

function Ending({ run, leaks, hordeSeconds }: RunStoryProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const { history, seed, difficulty, oaths, daily } = run.run_state;
  const { defeat } = pendingOf(run, 'run_result');
  const depth = depthCleared(catalogue, run);
  const tally = [
    { icon: ICONS.flag, words: t('run.end.battles', { number: history.battles_won }) },
    { icon: ICONS.skull, words: t('run.end.slain', { number: history.enemies_slain }) },
    {
      icon: ICONS.swords,
      words: t('run.end.minutes', { number: Math.round(history.battle_seconds / 60) }),
    },
    { icon: ICONS.shield, words: t(`run.difficulty.${difficulty}`) },
  ];
  return (
    <div>
      <h2
        className={clsx(
          'text-2xl leading-7 compact:text-base compact:leading-5',
          defeat ? 'text-loss' : 'text-gain',
        )}
      >
        {defeat ? t(`hud.end.${defeat.reason}`) : t('menu.tagline')}
      </h2>
      {run.run_state.endless && (
        <p className="text-gain">
          {depth > 0 ? t('endless.depth', { count: depth }) : t('endless.noDepth')}
        </p>
      )}
      {defeat && (
        <p>
          {t('run.end.where', {
            chapter: chapterTitleOf(catalogue, text, run),
            encounter: text.name(
              'fieldEncounter',
              encounterAt(catalogue, run, currentNode(run)).id,
            ),
            wave: Math.max(1, defeat.wave),
          })}
        </p>
      )}
      <AgainstLink finished={{ mode: 'expedition', run, summary: null }} />
      {defeat && hordeSeconds !== undefined && (
        <p className="text-[15px] leading-4 text-loss compact:text-xs">
          {t('run.end.horde', { seconds: hordeSeconds })}
        </p>
      )}
      {defeat?.reason === 'wagon_destroyed' && leaks && <Culprits leaks={leaks} />}
      <ul className="flex flex-wrap justify-between gap-x-2 py-1 compact:grid compact:grid-cols-2 compact:py-0.5">
        {tally.map(({ icon, words }) => (
          <li key={words} className="flex items-center gap-1">
            <Art drawing={icon} size={26} className="compact:size-4.5!" />
            {words}
          </li>
        ))}
      </ul>
      <p className="flex flex-wrap items-center justify-between gap-x-2 text-sm leading-4 wrap-anywhere text-faded select-text compact:text-xs">
        <span>
          {daily?.is_practice
            ? t('daily.practiceOf', { date: daily.date })
            : t('run.seedIs', { seed })}
        </span>
        <OathSeals oaths={oaths} />
      </p>
    </div>
  );
}

function Medal({ step }: { step: RouteStep }): ReactElement {
  const { node_type: type, battle_kind: kind } = step;
  const { t, name } = useText();
  const size = useFrame().isCompact ? 29 : 48;
  if (!kind) {
    return <Art drawing={nodeArt(type, 'open')} size={size} label={name('nodeType', type)} />;
  }
  const label = t('run.map.battle', { kind: name('battleKind', kind) });
  return <Art drawing={battleNodeArt(kind, 'open')} size={size} label={label} />;
}

function Route({ run }: { run: Expedition }): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { isCompact } = useFrame();
  const { route } = run.run_state.history;
  const last = pendingOf(run, 'run_result').defeat ? route.at(-1) : undefined;
  // The endless road remembers the way through its latest chapter alone.
  const chapters = run.run_state.endless ? [chapterOf(catalogue, run)] : catalogue.chapters;
  return (
    <ol aria-label={t('run.end.route')} className="border-t-2 border-[#dfbf80] pt-1">
      {chapters.map(({ id }) => {
        const steps = route.filter((step) => step.chapter_id === id);
        return (
          <li key={id} className="flex h-10.5 items-center compact:h-8">
            <span
              className={clsx(
                'w-44 compact:w-22 compact:flex-none compact:leading-3.25',
                steps.length === 0 && 'text-faded',
              )}
            >
              {name('chapter', id)}
            </span>
            {steps.map((step) => (
              <span key={step.node_id} className="relative">
                <Medal step={step} />
                {step === last && (
                  <Art
                    drawing={ICONS.cross}
                    size={isCompact ? 16 : 24}
                    className="absolute right-0 bottom-0"
                  />
                )}
              </span>
            ))}
            {steps.length === 0 && (
              <Art drawing={ICONS.lock} size={24} label={t('run.end.unreached')} className="ml-3" />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** How a run ended, and the road that it took. */
export function RunStory(props: RunStoryProps): ReactElement {
  return (
    <Panel
      surface="paper"
      tabIndex={0}
      className="flex min-w-0 scrolls flex-col justify-between px-4 py-2 leading-5.5 compact:px-2 compact:py-1.5 compact:text-xs compact:leading-4 compact:tall:justify-evenly compact:tall:text-sm"
    >
      <Ending {...props} />
      <Route run={props.run} />
    </Panel>
  );
}
