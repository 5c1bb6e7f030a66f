import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { BattleKpi } from '../../rules/battle/kpi';
import { lookup } from '../../rules/core/table';
import type { Progress, StageResult } from '../../rules/frontier/definitions';
import { starsEarnedBy, starThresholdsOf } from '../../rules/frontier/stageBattle';
import { starsAt } from '../../rules/frontier/unlocking';
import { bestWaveAt, isChallenge, termsOf } from '../../rules/frontier/variants';
import { HeroPlinth } from '../heroes/HeroPlinth';
import { Art } from '../kit/Art';
import { Board, ROUND_BOARD } from '../kit/Board';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useBack } from '../kit/input/actions';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { RunReplayButtons } from '../replay/ReplayButtons';
import { ReportButton } from '../report/ReportButton';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import { ScorePlaque } from '../score/ScorePlaque';
import { challengeNameOf } from './challengeWording';
import { EnemyPortrait } from './EnemyCard';
import type { FrontierProps } from './frontierProps';
import { leakAdviceOf, type Defence } from './leakAdvice';
import { Stars } from './Stars';
import { BestWave, WaveMedal } from './WaveMedal';

const DEFEAT_COLOUR = '#5d6a80';

function Thresholds({
  thresholds,
  stars,
}: {
  thresholds: readonly number[];
  stars: number;
}): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  return (
    <ul className="flex flex-col-reverse gap-1 compact:gap-0">
      {thresholds.map((lives, place) => (
        <li
          key={lives}
          className={clsx(
            'flex items-center gap-3 text-lg compact:text-sm',
            place < stars && 'text-gain',
          )}
        >
          <Stars stars={place + 1} size={isCompact ? 20 : 28} />
          <span className="flex-1">
            {place === 0 ? t('frontier.result.anyWin') : t('frontier.result.threshold', { lives })}
          </span>
          {place < stars && <Art drawing={ICONS.tick} size={isCompact ? 18 : 24} />}
        </li>
      ))}
    </ul>
  );
}

interface WorstLeakProps {
  leaks: BattleKpi['EnemyLeakCountByType'];
  defence: Defence;
}

/** The enemy that got through most often, and how to stop it next time. */
function WorstLeak({ leaks, defence }: WorstLeakProps): ReactElement | null {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name } = text;
  const { isCompact } = useFrame();
  const [worst] = Object.entries(leaks).toSorted(([, a], [, b]) => b - a);
  if (!worst) return null;
  const [enemyId, number] = worst;
  return (
    <Panel
      surface="paper"
      className="col-span-2 flex items-center gap-3 px-3 pt-2 pb-3 compact:pt-1 compact:pb-2 compact:text-[13px]/4"
    >
      <EnemyPortrait enemyId={enemyId} size={isCompact ? 44 : 60} />
      <p>
        <span className="block text-lg text-loss compact:text-sm">
          {t('frontier.result.leaked', { name: name('enemy', enemyId), number })}
        </span>
        {leakAdviceOf(catalogue, text, enemyId, defence)}
      </p>
    </Panel>
  );
}

interface StageResultBoardProps {
  result: StageResult;
  progress: Progress;
  replays: ReactNode;
  actions: ReactNode;
  onBack: () => void;
}

/** How a stage went, as it is shown at its end and again in the Hall. */
export function StageResultBoard(props: StageResultBoardProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name } = text;
  const { result, progress, replays, actions, onBack } = props;
  const { isCompact } = useFrame();
  useMusic('menu');
  useBack(onBack);
  const { attempt, summary } = result;
  const { victory, core_health, kpi, waves_held: held } = summary;
  const stage = lookup(catalogue.stageBattles, attempt.stage_id);
  const terms = termsOf(catalogue, attempt);
  const { variant } = attempt;
  const stars = starsEarnedBy(catalogue, attempt, summary);
  const reached = { wave: kpi.WaveClearTime.length, waves: terms.waves.length };
  const title = victory ? 'frontier.result.victory' : 'frontier.result.defeat';
  const isFirstWin = victory && !variant && progress.unseen?.stars_before === 0;
  return (
    <div className={ROUND_BOARD}>
      <SceneBackdrop scene={lookup(catalogue.maps, stage.id).land} isDimmed={!victory} />
      <Board
        title={t(held === undefined ? title : 'endless.overrun')}
        bannerColour={victory ? undefined : DEFEAT_COLOUR}
        className="w-170"
      >
        <div className="grid grid-cols-[210px_1fr] gap-3 scrolls pb-0.5 compact:grid-cols-[190px_1fr] compact:gap-1.5">
          {held === undefined ? (
            <Stars
              stars={stars}
              most={isChallenge(variant) ? 1 : undefined}
              settled={0}
              size={isCompact ? 52 : 104}
              isArched
              className="col-span-2 justify-center pt-6 compact:col-span-1 compact:pt-3"
            />
          ) : (
            <WaveMedal
              wave={held}
              caption={t('endless.held')}
              className="ink col-span-2 pt-4 text-cream compact:col-span-1 compact:pt-2"
            />
          )}
          <HeroPlinth
            look={result.hero}
            isLit={victory}
            scale={isCompact ? 1.3 : undefined}
            className="compact:row-start-2 compact:min-h-24"
          />
          <Panel
            surface="paper"
            className="grid gap-1.5 px-5 pt-3 pb-4 compact:row-span-2 compact:gap-0.5 compact:px-3 compact:pt-1.5 compact:pb-2.5 compact:text-[13px]"
          >
            <h2 className="text-xl text-ink compact:text-base">
              {[
                name('stage', stage.id),
                isChallenge(variant)
                  ? challengeNameOf(text, stage.id, variant)
                  : variant && t(`frontier.variant.${variant}.name`),
                t(`run.difficulty.${attempt.difficulty}`),
              ]
                .filter(Boolean)
                .join(' · ')}
            </h2>
            {held === undefined ? (
              <>
                <p className="flex items-center gap-2 text-2xl text-ink compact:text-lg/6">
                  <Art drawing={ICONS.heart} size={isCompact ? 22 : 30} />
                  {t('frontier.result.lives', { left: core_health, lives: terms.lives })}
                </p>
                {isChallenge(variant) ? (
                  <p className={clsx('text-lg compact:text-sm', victory && 'text-gain')}>
                    {t(victory ? 'frontier.result.challengeWon' : 'frontier.result.challengeLost')}
                  </p>
                ) : (
                  <Thresholds thresholds={starThresholdsOf(stage)} stars={stars} />
                )}
                <p className="text-faded">
                  {variant
                    ? t('frontier.result.reached', reached)
                    : t('frontier.result.record', {
                        ...reached,
                        best: starsAt(progress.stars, stage.id),
                      })}
                </p>
              </>
            ) : (
              <BestWave held={held} best={bestWaveAt(progress, stage.id)} />
            )}
            {isFirstWin && <p className="text-gain">{t('frontier.result.challengesOpen')}</p>}
          </Panel>
          <WorstLeak
            leaks={kpi.EnemyLeakCountByType}
            defence={{ banned: terms.bannedTowers ?? [], built: kpi.TowerBuildRateByType }}
          />
        </div>
        <div className="flex flex-col gap-4 pt-2.5 compact:flex-row compact:justify-between compact:gap-1.5 compact:pt-1.5">
          <div className="flex justify-center gap-3 compact:gap-1.5">
            <ReportButton size="small" battle={{ mapId: stage.id, defended: 'lives', summary }} />
            {replays}
          </div>
          <div className="flex justify-center gap-4 *:min-w-56 compact:gap-1.5 compact:*:min-w-28">
            {actions}
          </div>
        </div>
      </Board>
      <div className="absolute top-3 right-3 compact:top-1 compact:right-1.5">
        <ScorePlaque finished={{ mode: 'frontier', ...result }} />
      </div>
    </div>
  );
}

export function StageResultScreen({ snapshot, send }: FrontierProps): ReactElement | null {
  const { t } = useText();
  const { result, progress, log } = snapshot.context;
  const { isCompact } = useFrame();
  if (!result) return null;
  const { victory } = result.summary;
  const exit = (): void => send({ type: 'exit' });
  const replays = (
    <RunReplayButtons
      isLost={!victory}
      run={log.last_battle ?? (typeof log.entries === 'string' ? log.entries : 'not_kept')}
      size="small"
      isWordless={isCompact}
    />
  );
  const actions = victory ? (
    <Button tone="green" size="large" icon={ICONS.flag} onClick={exit}>
      {t('frontier.result.toMap')}
    </Button>
  ) : (
    <>
      <Button size="large" icon={ICONS.back} onClick={exit}>
        {t('frontier.result.exit')}
      </Button>
      <Button tone="green" size="large" icon={ICONS.swords} onClick={() => send({ type: 'retry' })}>
        {t('frontier.result.retry')}
      </Button>
    </>
  );
  return <StageResultBoard {...{ result, progress, replays, actions }} onBack={exit} />;
}
