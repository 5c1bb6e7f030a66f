import { toDataUrl, type Drawing } from '../../art/kit/drawing';

/** What every WebKit browser gives, Chrome on an iPhone included. */
const IS_WEBKIT = navigator.vendor === 'Apple Computer, Inc.';
const MOST_OVERSAMPLING = 3;

/** By drawing, and then by oversampling. */
const sources = new WeakMap<Drawing, string[]>();

/**
 * WebKit runs an image's filters at its CSS size, whatever the screen, which blurs inked art. So
 * the image is laid out several times larger inside another, which scales it back.
 */
function oversample(source: string, times: number): string {
  const size = `${times * 100}%`;
  const image = `<image href="${source}" width="${size}" height="${size}" transform="scale(${1 / times})"/>`;
  const wrapper = `<svg xmlns="http://www.w3.org/2000/svg">${image}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(wrapper)}`;
}

/** The drawing as the source of an image that is sharp at this many device pixels to a game pixel. */
export function artSource(drawing: Drawing, pixelRatio: number): string {
  const wouldBlur = IS_WEBKIT && drawing.markup.includes('filter=');
  const times = wouldBlur ? Math.min(MOST_OVERSAMPLING, Math.ceil(pixelRatio)) : 1;
  const known = sources.get(drawing) ?? [];
  sources.set(drawing, known);
  known[times] ??= times > 1 ? oversample(toDataUrl(drawing), times) : toDataUrl(drawing);
  return known[times];
}
