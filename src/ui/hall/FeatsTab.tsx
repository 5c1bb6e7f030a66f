import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { find } from '../../rules/core/table';
import type { Fact, FeatDef } from '../../rules/hall/definitions';
import { RUN_MODES } from '../../rules/hall/finishedRun';
import { lifetimeFacts } from '../../rules/hall/totals';
import { useCatalogue } from '../kit/catalogue';
import { Choice } from '../kit/Choice';
import { Gauge } from '../kit/Gauge';
import { useText } from '../kit/services';
import { FeatCard } from '../score/FeatCard';
import { dateOf } from './runCaptions';
import { useVisit } from './visit';

const GROUPS = [...RUN_MODES, 'any'] as const;

/** How far along a feat is, if it is one that adds up over runs. */
function Progress({ feat }: { feat: FeatDef }): ReactElement | null {
  const facts = lifetimeFacts(useCatalogue(), useVisit().totals);
  const fact = (Object.keys(feat.atLeast) as Fact[]).find((each) => each in facts);
  if (!fact) return null;
  return <span>{`${facts[fact]}/${feat.atLeast[fact]}`}</span>;
}

/** The shields on the wall, and those still to earn. None is hidden, since each is a way to play. */
export function FeatsTab(): ReactElement {
  const text = useText();
  const { t } = text;
  const { totals } = useVisit();
  const feats = Object.values(useCatalogue().feats);
  const [group, setGroup] = useState<(typeof GROUPS)[number]>('expedition');
  const isEarned = ({ id }: FeatDef): boolean => find(totals.feats, id) !== undefined;
  const shown = feats.filter(({ mode }) => (mode ?? 'any') === group);
  return (
    <>
      <div className="flex items-center gap-6 px-8 compact:gap-2 compact:px-0">
        <Choice
          label={t('hall.filter.title')}
          options={GROUPS.map((value) => ({ value, label: t(`hall.board.${value}`) }))}
          value={group}
          onChange={setGroup}
          className="flex-2 whitespace-nowrap compact:flex-4"
        />
        <Gauge
          tone="gold"
          label={t('hall.tab.feats')}
          value={feats.filter(isEarned).length}
          max={feats.length}
          className="flex-1"
        />
      </div>
      <ul
        key={group}
        tabIndex={0}
        aria-label={t('hall.tab.feats')}
        className="mx-8 grid grid-cols-3 content-start gap-2 scrolls pb-1 compact:mx-0 compact:gap-1"
      >
        {[...shown.filter(isEarned), ...shown.filter((feat) => !isEarned(feat))].map((feat) => {
          const stamp = find(totals.feats, feat.id);
          return (
            <li
              key={feat.id}
              data-earned={stamp !== undefined}
              className={clsx(
                'grid items-center px-2.5 pt-2 pb-3 compact:px-1 compact:pt-1 compact:pb-2',
                stamp ? 'paper' : 'well',
              )}
            >
              <FeatCard feat={feat} isEarned={stamp !== undefined}>
                {stamp ? (
                  <span className="text-faded">{dateOf(text, stamp.ended_at)}</span>
                ) : (
                  <Progress feat={feat} />
                )}
              </FeatCard>
            </li>
          );
        })}
      </ul>
    </>
  );
}
