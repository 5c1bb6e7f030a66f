import { SCREEN } from '../../art/kit/drawing';
import type { Point } from '../../art/kit/paths';
import { stagePlace } from '../../art/worldmap/stagePlace';
import type { FrameState } from '../kit/frame';

/** The land is painted afresh only when a measure moves by this much, and is stretched between. */
const STEP = 20;

/** Room above the stages for the heading and their stars, and below for their names and the bar. */
const MARGINS = { roomy: { top: 180, bottom: 175 }, compact: { top: 72, bottom: 104 } };
/** A tall compact frame keeps at least this share of its height above them. */
const LEAST_TOP_SHARE = 0.19;

/** In the units of the painted land, which is always `SCREEN.width` across. */
export interface MapLayout {
  readonly height: number;
  /** The stages stand between these two heights. */
  readonly top: number;
  readonly bottom: number;
}

export function mapLayoutOf(frame: Pick<FrameState, 'width' | 'height' | 'isCompact'>): MapLayout {
  const { top, bottom } = frame.isCompact ? MARGINS.compact : MARGINS.roomy;

  function inLandUnits(pixels: number): number {
    return Math.round((pixels * SCREEN.width) / frame.width / STEP) * STEP;
  }

  const height = inLandUnits(frame.height);
  return {
    height,
    top: inLandUnits(Math.max(top, frame.height * LEAST_TOP_SHARE)),
    bottom: height - inLandUnits(bottom),
  };
}

export function stagePointOf({ top, bottom }: MapLayout, stageId: string): Point {
  const { across, down } = stagePlace(stageId);
  return [(across / 100) * SCREEN.width, top + (down / 100) * (bottom - top)];
}
