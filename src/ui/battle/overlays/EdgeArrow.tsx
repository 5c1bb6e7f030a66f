import type { ReactElement } from 'react';
import { heroColour } from '../../../art/heroes/heroColours';
import {
  ARROW_COLOURS,
  arrowPointArt,
  foeBadgeArt,
  heroBadgeArt,
  markBadgeArt,
} from '../../../art/icons/edgeArrows';
import type { Drawing } from '../../../art/kit/drawing';
import type { Unseen, UnseenSubject } from '../../../play/battle/outOfSight';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useText } from '../../kit/services';
import { middleOf, type Box } from './placeClear';

/** The side of the square in which the drawings are at their own size. */
export const ARROW_SIDE = 58;
const MIDDLE = { x: 0, y: 0 };

/** It holds only what shows, so a step that does not turn the arrow renders nothing. */
export interface Arrow {
  readonly subject: UnseenSubject;
  readonly box: Box;
  readonly rotate: string;
}

export function arrowTo({ at, ...subject }: Unseen, box: Box): Arrow {
  const { x, y } = middleOf(box);
  const hundredths = Math.round(100 * Math.atan2(at.y - y, at.x - x));
  return { subject, box, rotate: `${hundredths / 100}rad` };
}

function lookOf(unseen: UnseenSubject): [badge: Drawing, colour: string] {
  if (unseen.kind === 'hero')
    return [heroBadgeArt(unseen.look, unseen.place), heroColour(unseen.place)];
  const colour = ARROW_COLOURS[unseen.kind];
  if (unseen.kind === 'foes') return [foeBadgeArt(unseen.enemyId, colour), colour];
  return [unseen.enemyId ? foeBadgeArt(unseen.enemyId, colour) : markBadgeArt(unseen.look), colour];
}

interface EdgeArrowProps extends Arrow {
  onShowGoal: (index: number) => void;
}

/**
 * Points from its box at an enemy, a hero or a goal that is out of sight. Only a goal's is a button:
 * the others come and go with the fight, and would take presses that were meant for the ground.
 */
export function EdgeArrow({
  subject: unseen,
  box,
  rotate,
  onShowGoal,
}: EdgeArrowProps): ReactElement {
  const { t, name } = useText();
  const [badge, colour] = lookOf(unseen);
  const scale = box.width / ARROW_SIDE;
  const { x, y } = middleOf(box);
  const label =
    unseen.kind === 'foes'
      ? t('hud.outOfSight.foes', { name: name('enemy', unseen.enemyId), count: unseen.count })
      : t(`hud.outOfSight.${unseen.kind}`);
  return (
    <div
      {...(unseen.kind !== 'mark' && { role: 'img', 'aria-label': label })}
      className="hud-layer absolute top-0 left-0 transition-[translate] duration-100 ease-linear"
      style={{ translate: `${x}px ${y}px` }}
    >
      <Art drawing={arrowPointArt(colour)} scale={scale} at={MIDDLE} style={{ rotate }} />
      <Art drawing={badge} scale={scale} at={MIDDLE} />
      {unseen.kind === 'mark' && (
        <Pressable
          aria-label={label}
          onClick={() => onShowGoal(unseen.index)}
          className="pointer-events-auto absolute -translate-1/2 rounded-xl"
          style={{ width: box.width, height: box.height }}
        />
      )}
      {unseen.kind === 'foes' && unseen.count > 1 && (
        <span className="ink absolute top-2 left-0 text-lg leading-none whitespace-nowrap text-cream compact:top-1.5 compact:text-sm">
          ×{unseen.count}
        </span>
      )}
    </div>
  );
}
