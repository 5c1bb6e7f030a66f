import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { artSource } from './artSource';
import { useFrame } from './frame';
import { useBakedSource } from './useBakedSource';

interface ArtProps {
  drawing: Drawing;
  /** The longer side, in game pixels. */
  size?: number;
  /** Game pixels to each of the drawing's units, when no `size` is given. */
  scale?: number;
  /** Positions the picture absolutely, with the drawing's origin at this point. */
  at?: { x: number; y: number };
  /** What the picture says, where no text beside it does. */
  label?: string;
  className?: string;
  style?: CSSProperties;
}

function place({ drawing: { bounds }, size, scale = 1, at }: ArtProps): {
  x: number;
  y: number;
  width: number;
  height: number;
} {
  const zoom = size === undefined ? scale : size / Math.max(bounds.width, bounds.height);
  return {
    x: (at?.x ?? 0) + bounds.x * zoom,
    y: (at?.y ?? 0) + bounds.y * zoom,
    width: bounds.width * zoom,
    height: bounds.height * zoom,
  };
}

/** Shows a drawing. As an image, its markup never enters the page. */
export function Art(props: ArtProps): ReactElement {
  const { drawing, at, label = '', className, style } = props;
  const { x, y, width, height } = place(props);
  const source = useBakedSource(drawing, width);
  return (
    <img
      {...source}
      alt={label}
      draggable={false}
      className={clsx('pointer-events-none max-w-none flex-none', at && 'absolute', className)}
      style={{ width, height, ...(at && { left: x, top: y }), ...style }}
    />
  );
}

/** The same, for use inside an `<svg>`. */
export function SvgArt(props: Omit<ArtProps, 'label'>): ReactElement {
  const { drawing, className, style } = props;
  const source = artSource(drawing, useFrame().pixelRatio);
  return <image href={source} {...place(props)} className={className} style={style} />;
}
