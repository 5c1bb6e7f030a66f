import type { ReactElement } from 'react';
import { BLANK_SEAL } from '../../art/oaths/seals';
import { Art } from '../kit/Art';

/** A rank, pressed into wax. It is only a picture: its owner says the rank in words. */
export function RankSeal({ rank, size }: { rank: number; size: number }): ReactElement {
  return (
    <span aria-hidden className="grid flex-none place-items-center *:[grid-area:1/1]">
      <Art drawing={BLANK_SEAL} size={size} />
      <span
        className="ink leading-none text-cream"
        style={{ fontSize: Math.max(14, size * 0.42), marginTop: -size * 0.08 }}
      >
        {rank}
      </span>
    </span>
  );
}
