import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { BattleKpi } from '../../rules/battle/kpi';
import { lookup } from '../../rules/core/table';
import type { StageResult } from '../../rules/frontier/definitions';
import { starsFor, starThresholdsOf } from '../../rules/frontier/stageBattle';
import { starsAt } from '../../rules/frontier/unlocking';
import { HeroPlinth } from '../heroes/HeroPlinth';
import { Art } from '../kit/Art';
import { Banner } from '../kit/Banner';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { RunReplayButtons } from '../replay/ReplayButtons';
import { ReportButton } from '../report/ReportButton';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import { EnemyPortrait } from './EnemyCard';
import type { FrontierProps } from './frontierProps';
import { Stars } from './Stars';

const DEFEAT_COLOUR = '#5d6a80';

function Thresholds({
  thresholds,
  stars,
}: {
  thresholds: readonly number[];
  stars: number;
}): ReactElement {
  const { t } = useText();
  return (
    <ul className="flex flex-col-reverse gap-1">
      {thresholds.map((lives, place) => (
        <li
          key={lives}
          className={clsx('flex items-center gap-3 text-lg', place < stars && 'text-gain')}
        >
          <Stars stars={place + 1} size={28} />
          <span className="flex-1">
            {place === 0 ? t('frontier.result.anyWin') : t('frontier.result.threshold', { lives })}
          </span>
          {place < stars && <Art drawing={ICONS.tick} size={24} />}
        </li>
      ))}
    </ul>
  );
}

/** The enemy that got through most often, and how to stop it next time. */
function WorstLeak({ leaks }: { leaks: BattleKpi['EnemyLeakCountByType'] }): ReactElement | null {
  const { t, name, description } = useText();
  const [worst] = Object.entries(leaks).toSorted(([, a], [, b]) => b - a);
  if (!worst) return null;
  const [enemyId, number] = worst;
  return (
    <Panel surface="paper" className="col-span-2 flex items-center gap-3 px-3 pt-2 pb-3">
      <EnemyPortrait enemyId={enemyId} size={60} />
      <p>
        <span className="block text-lg text-loss">
          {t('frontier.result.leaked', { name: name('enemy', enemyId), number })}
        </span>
        {description('enemy', enemyId)}
      </p>
    </Panel>
  );
}

export function StageResultScreen({ snapshot, send }: FrontierProps): ReactElement | null {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { result, progress, log } = snapshot.context;
  useMusic('menu');
  if (!result) return null;
  const { attempt, summary } = result;
  const { victory, core_health, kpi } = summary;
  const stage = lookup(catalogue.stageBattles, attempt.stage_id);
  const stars = starsFor(stage, summary);
  const exit = (): void => send({ type: 'exit' });
  return (
    <div className="absolute inset-0 grid place-items-center pt-8">
      <SceneBackdrop scene={lookup(catalogue.maps, stage.id).land} isDimmed={!victory} />
      <Panel className="relative grid w-170 grid-cols-[210px_1fr] gap-3 px-6 pt-12 pb-6">
        <Banner
          width={300}
          colour={victory ? undefined : DEFEAT_COLOUR}
          className="absolute -top-9 left-1/2 -translate-x-1/2"
        >
          {t(victory ? 'frontier.result.victory' : 'frontier.result.defeat')}
        </Banner>
        <Stars
          stars={stars}
          settled={0}
          size={104}
          isArched
          className="col-span-2 justify-center pt-6"
        />
        <HeroPlinth look={progress.hero} isLit={victory} />
        <Panel surface="paper" className="grid gap-1.5 px-5 pt-3 pb-4">
          <h2 className="text-xl text-ink">
            {name('stage', stage.id)} · {t(`run.difficulty.${attempt.difficulty}`)}
          </h2>
          <p className="flex items-center gap-2 text-2xl text-ink">
            <Art drawing={ICONS.heart} size={30} />
            {t('frontier.result.lives', { left: core_health, lives: stage.lives })}
          </p>
          <Thresholds thresholds={starThresholdsOf(stage)} stars={stars} />
          <p className="text-faded">
            {t('frontier.result.record', {
              wave: kpi.WaveClearTime.length,
              waves: stage.waves.length,
              best: starsAt(progress.stars, stage.id),
            })}
          </p>
        </Panel>
        <WorstLeak leaks={kpi.EnemyLeakCountByType} />
        <div className="col-span-2 flex justify-center gap-3">
          <ReportButton size="small" battle={{ mapId: stage.id, defended: 'lives', summary }} />
          <RunReplayButtons run={log.last_battle ?? 'not_kept'} size="small" />
        </div>
        <div className="col-span-2 flex justify-center gap-4 pt-1 *:min-w-56">
          {victory ? (
            <Button tone="green" size="large" icon={ICONS.flag} onClick={exit}>
              {t('frontier.result.toMap')}
            </Button>
          ) : (
            <>
              <Button size="large" icon={ICONS.back} onClick={exit}>
                {t('frontier.result.exit')}
              </Button>
              <Button
                tone="green"
                size="large"
                icon={ICONS.swords}
                onClick={() => send({ type: 'retry' })}
              >
                {t('frontier.result.retry')}
              </Button>
            </>
          )}
        </div>
      </Panel>
    </div>
  );
}
