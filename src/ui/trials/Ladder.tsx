import clsx from 'clsx';
import type { ReactElement } from 'react';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import type { Catalogue } from '../../rules/catalogue';
import { lowestBy } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { EncounterDef, EncounterTier } from '../../rules/duel/definitions';
import type { TrialsRun } from '../../rules/trials/definitions';
import { encountersOf } from '../../rules/trials/ladder';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

const PRIZES = [
  ['job', ICONS.star],
  ['relic', ICONS.chest],
  ['rest', ICONS.heart],
] as const;

/** The size of a compact rung's pictures. */
const COMPACT_SHARE = 0.57;

const BACKDROPS: Partial<Record<EncounterTier, string>> = {
  elite: '[--rays:#8a46d6]',
  champion: '[--rays:#8a46d6]',
  boss: '[--rays:#c9362c]',
};

/** An encounter is pictured by its toughest enemy. */
function pictureOf(catalogue: Catalogue, { foes }: EncounterDef): Drawing | undefined {
  const leader = lowestBy(foes, ({ id }) => -lookup(catalogue.duelFoes, id).hp);
  return leader && enemyFigure(leader.id).frames.idle[0];
}

interface RungProps {
  run: TrialsRun;
  rung: number;
  encounter: EncounterDef;
}

function Rung({ run, rung, encounter }: RungProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const share = useFrame().isCompact ? COMPACT_SHARE : 1;
  const isCurrent = rung === run.duels_won;
  const isCleared = rung < run.duels_won;
  const spoils = catalogue.trialsTuning.ladder[rung]?.spoils ?? [];
  const prizes = PRIZES.filter(([prize]) => spoils.includes(prize));
  const picture = pictureOf(catalogue, encounter);
  const title = `${rung + 1}. ${name('encounter', encounter.id)}`;
  const notes = [
    t(`trials.tier.${encounter.tier}`),
    ...prizes.map(([prize]) => t(`trials.prize.${prize}`)),
  ];
  return (
    <Tooltip title={title} content={notes.join(' ')} side="bottom">
      <li
        tabIndex={0}
        aria-label={isCleared ? t('trials.cleared', { title }) : title}
        aria-current={isCurrent && 'step'}
        className="relative rounded-full"
      >
        <span
          className={clsx(
            'rays grid size-20 place-content-center overflow-hidden rounded-full border-3 compact:size-11.5 compact:border-2',
            BACKDROPS[encounter.tier],
            isCleared && 'brightness-75 grayscale-75',
            isCurrent && 'scale-115 outline-5 outline-gold compact:outline-3',
          )}
        >
          {picture && <Art drawing={picture} size={84 * share} className="-scale-x-100" />}
        </span>
        <span className="well absolute -top-1 -left-2 min-w-7 text-center compact:min-w-4.5 compact:text-xs compact:leading-3.5">
          {rung + 1}
        </span>
        {isCleared && (
          <Art drawing={ICONS.tick} size={46 * share} className="absolute inset-0 m-auto" />
        )}
        {isCurrent && run.pending === 'lost' && (
          <Art drawing={ICONS.cross} size={52 * share} className="absolute inset-0 m-auto" />
        )}
        <span className="absolute -right-3 -bottom-2 flex compact:-right-2 compact:-bottom-1">
          {prizes.map(([prize, icon]) => (
            <Art key={prize} drawing={icon} size={32 * share} />
          ))}
        </span>
      </li>
    </Tooltip>
  );
}

/** The whole climb: who waits on each rung, and what winning there brings. */
export function Ladder({ run }: { run: TrialsRun }): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  return (
    <Panel className="w-full max-w-290 flex-none px-9 py-5 compact:px-5 compact:py-2.5 compact:tall:py-4">
      <span className="well absolute inset-x-14 top-1/2 h-3 -translate-y-1/2 compact:inset-x-8 compact:h-2" />
      <ol aria-label={t('trials.ladder')} className="flex justify-between">
        {encountersOf(catalogue, run.seed).map((encounter, rung) => (
          <Rung key={rung} run={run} rung={rung} encounter={encounter} />
        ))}
      </ol>
    </Panel>
  );
}
