import { mergeKpis } from '../../kpi/batchKpi';
import { TOWER_KINDS } from '../../rules/battle/definitions';
import type { Catalogue } from '../../rules/catalogue';
import { CHALLENGES } from '../../rules/frontier/definitions';
import { percent } from '../report/numbers';
import { winsOf } from '../report/winRates';
import {
  batchesNamed,
  between,
  noneOf,
  rate,
  runsNamed,
  unlessFew,
  winPercentOf,
  winRate,
  type Finding,
  type Measurements,
} from './findings';
import { lastThirdOf } from './plan';

export function frontierFindings({ stage }: Measurements, catalogue: Catalogue): Finding[] {
  function eachStage(goal: string, name: string, isEnough: (won: number) => boolean): Finding {
    const batches = batchesNamed(stage, name);
    const short = batches
      .filter(([, runs]) => !isEnough(winPercentOf(runs)))
      .map(([id, runs]) => `\`${id}\` (${winsOf(runs)} of ${runs.length})`);
    return unlessFew(noneOf(goal, short, batches.length), batches);
  }
  const [firstId] = Object.keys(catalogue.stages);
  const lateNovice = lastThirdOf(catalogue).flatMap((id) => runsNamed(stage, `novice ${id}`));
  const builds = mergeKpis(runsNamed(stage, 'skilled')).TowerBuildRateByType;
  const shares = TOWER_KINDS.map((kind) => ({ kind, share: builds[kind] ?? 0 }));
  return [
    eachStage('Every stage is won at least 90% of the time', 'skilled', (won) => won >= 90),
    ...CHALLENGES.map((challenge) =>
      eachStage(`Every ${challenge} is won sometimes`, challenge, (won) => won > 0),
    ),
    winRate(
      '`novice` wins the first stage',
      runsNamed(stage, `novice ${firstId}`),
      between(90, 100),
    ),
    winRate('`novice` loses most of the last third', lateNovice, (won) => won < 50),
    {
      goal: 'Each kind of tower is 10–40% of builds',
      measured: shares.map(({ kind, share }) => `${kind} ${percent(share)}`).join(', '),
      isMet: shares.every(({ share }) => between(0.1, 0.4)(share)),
    },
    ...TOWER_KINDS.map((kind) => {
      const stages = batchesNamed(stage, `only ${kind}`).map(([, runs]) => runs);
      const [seeds = []] = stages;
      const sweeps = seeds.filter((_, index) => stages.every((runs) => runs[index]?.won));
      const goal = `With only ${kind} towers, at most 5% of seeds win all the last third`;
      return rate(goal, [sweeps.length, seeds.length], (share) => share <= 5);
    }),
  ];
}
