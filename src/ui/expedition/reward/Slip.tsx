import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import type { Face } from './boonFace';

/** Fills its parent, which is positioned. */
export function FacePicture({ face }: { face: Face }): ReactElement {
  return (
    <Art
      drawing={face.drawing}
      className={clsx(
        'absolute inset-0',
        face.isPortrait ? 'object-cover' : 'object-contain p-1.5 compact:p-0.5',
      )}
      style={{ width: '100%', height: '100%' }}
    />
  );
}

interface SlipProps extends ComponentProps<'button'> {
  face: Face;
  /** Its picture is beside its words, or above them. */
  shape: 'row' | 'column';
  /** A card's cost, and the name of its owner. */
  cost?: number | string;
  caption?: string;
  /** Shown in place of the face's drawing. */
  picture?: ReactNode;
}

/** A reward where a card would not fit. It takes the width that it is given. */
export function Slip({ face, shape, cost, caption, picture, ...button }: SlipProps): ReactElement {
  const isRow = shape === 'row';
  return (
    <Pressable
      aria-label={`${face.title}. ${face.lines.join(' ')}`}
      className={clsx(
        'paper flex w-full flex-[1_0_auto] gap-2.5 p-2 pb-2.5 text-base leading-4.5 aria-pressed:bg-[#fff0a8] aria-pressed:outline-3 aria-pressed:outline-gold',
        'compact:gap-1 compact:p-1 compact:pb-1.5 compact:text-xs compact:leading-3.25 compact:tall:text-sm compact:tall:leading-4',
        isRow ? 'max-h-44 min-h-fit text-left' : 'flex-col text-center',
      )}
      {...button}
    >
      <span
        className={clsx(
          'rays relative overflow-hidden',
          isRow
            ? 'min-h-16 w-22 flex-none compact:min-h-10 compact:w-11 compact:wide:w-16'
            : 'min-h-10 flex-1',
        )}
        style={{ '--rays': face.backdrop } as CSSProperties}
      >
        {picture ?? <FacePicture face={face} />}
        {cost !== undefined && (
          <span className="orb ink absolute -top-0.5 -left-0.5 grid size-7 place-items-center leading-none text-white compact:size-5.5">
            {cost}
          </span>
        )}
      </span>
      <span className={clsx('grid min-w-0 content-center', isRow && 'flex-1')}>
        <span>
          <span className="text-[1.15em] leading-[1.1] text-loss">{face.title}</span>{' '}
          <span className="text-faded">{caption}</span>
        </span>{' '}
        {face.lines.map((line) => (
          <span key={line} className="wrap-anywhere">
            {line}{' '}
          </span>
        ))}
      </span>
    </Pressable>
  );
}
