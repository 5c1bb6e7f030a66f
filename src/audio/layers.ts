/** Each layer plays over those below it. The lowest has the tune, the bass and the harp. */
export const LAYERS = { calm: 0, drums: 1, horns: 2, strings: 3 } as const;

/** The danger, out of 100, at which the drums, the horns and the strings come in. */
const THRESHOLDS = [15, 40, 70];
/** A layer leaves only once the danger has been this far under its threshold, for so many bars. */
const MARGIN = 10;
const BARS_TO_SETTLE = 4;

/** Where nothing measures the danger, music plays as written: with all but the strings. */
export const STEADY_DANGER = 50;

export interface Intensity {
  readonly layer: number;
  readonly quietBars: number;
}

function layerFor(danger: number): number {
  return THRESHOLDS.filter((threshold) => danger >= threshold).length;
}

export function openingIntensity(danger: number): Intensity {
  return { layer: layerFor(danger), quietBars: 0 };
}

/** One bar on. Layers come and go singly, and come sooner than they go. */
export function nextIntensity({ layer, quietBars }: Intensity, danger: number): Intensity {
  if (layerFor(danger) > layer) return { layer: layer + 1, quietBars: 0 };
  if (layerFor(danger + MARGIN) >= layer) return { layer, quietBars: 0 };
  if (quietBars + 1 < BARS_TO_SETTLE) return { layer, quietBars: quietBars + 1 };
  return { layer: layer - 1, quietBars: 0 };
}
