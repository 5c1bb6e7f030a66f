import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ROAD_ICONS } from '../../../art/icons/roadIcons';
import type { Drawing } from '../../../art/kit/drawing';
import type { GoalView } from '../../../play/battle/views/goalView';
import type { RoadView } from '../../../play/battle/views/roadView';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';

interface TokenProps {
  drawing: Drawing;
  /** In percent of the road. */
  at: number;
  size?: number;
  label?: string;
}

function Token({ drawing, at, size = 30, label }: TokenProps): ReactElement {
  return (
    <span className="absolute top-1/2 w-max -translate-1/2" style={{ left: `${at}%` }}>
      <Art drawing={drawing} size={useFrame().isCompact ? size * 0.7 : size} label={label} />
    </span>
  );
}

function Caption({ goal, road }: RoadStripProps): ReactElement {
  const { t, phrase } = useText();
  const { isHalted, hordeSeconds: seconds } = road;
  const plate = 'ink rounded-lg border-2 border-ink px-2 whitespace-nowrap compact:px-1';
  return (
    <div className="-mt-1 flex w-0 justify-center gap-1 text-[15px] leading-5 compact:text-xs compact:leading-3.5">
      <p className={clsx(plate, isHalted ? 'bg-[#b5302a]' : 'bg-umber')}>{phrase(goal.says)}</p>
      {seconds !== null && (
        <p className={clsx(plate, 'bg-[#6a3596]')}>
          {seconds > 0 ? t('escort.horde.near', { seconds }) : t('escort.horde.here')}
        </p>
      )}
    </div>
  );
}

interface RoadStripProps {
  goal: GoalView;
  road: RoadView;
}

/** An escort's road from end to end: its stops, the wagon, the horde, and what to do now. */
export function RoadStrip({ goal, road }: RoadStripProps): ReactElement {
  const { t } = useText();
  return (
    <div
      role="group"
      aria-label={t('goal.title')}
      className="-mb-2 grid justify-items-center compact:mb-0"
    >
      <Tooltip title={t('escort.road')} content={t('escort.help')} side="bottom">
        <Panel
          tabIndex={0}
          className="pointer-events-auto flex h-12 w-100 items-center px-8 compact:h-9 compact:w-64 compact:px-6"
        >
          <div className="relative h-3 flex-1 compact:h-2.5">
            <div
              role="meter"
              aria-label={t('escort.road')}
              aria-valuemin={0}
              aria-valuemax={goal.total}
              aria-valuenow={goal.done}
              className="relative size-full overflow-hidden rounded-full border-2 border-ink bg-well"
            >
              <div className="absolute inset-x-0 top-1/2 -translate-y-1/2 border-t-2 border-dashed border-[#e5c98a]" />
              <div className="absolute h-full bg-gold" style={{ width: `${goal.done}%` }} />
              <div
                className="absolute h-full bg-[#e5283c]"
                style={{ width: `${Math.max(0, road.hordeAt)}%` }}
              />
            </div>
            <Token drawing={ROAD_ICONS.start} at={0} />
            {road.stops.map(({ kind, at, isOpen }) => (
              <Token
                key={at}
                drawing={ROAD_ICONS[isOpen ? 'open' : kind]}
                at={at}
                label={t(`escort.stop.${isOpen ? 'open' : kind}`)}
              />
            ))}
            <Token drawing={ROAD_ICONS.camp} at={100} label={t('escort.stop.camp')} />
            {road.hordeAt >= 0 && (
              <Token
                drawing={ROAD_ICONS.horde}
                at={road.hordeAt}
                size={26}
                label={t('escort.horde.name')}
              />
            )}
            <Token drawing={ROAD_ICONS.wagon} at={goal.done} size={38} />
          </div>
        </Panel>
      </Tooltip>
      <Caption goal={goal} road={road} />
    </div>
  );
}
