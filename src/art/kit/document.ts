import { INK, PALETTE } from './palette';

const GLOWS = {
  magic: PALETTE.magic,
  portal: '#d84bff',
  gold: '#fff07a',
  fire: '#ff7a1f',
  poison: '#8dff4a',
} as const;

export type GlowKind = keyof typeof GLOWS;

const CONTOUR_FILTER = `<filter id="ink" x="-30%" y="-30%" width="160%" height="160%" color-interpolation-filters="sRGB">
<feGaussianBlur in="SourceAlpha" stdDeviation="0.85"/>
<feComponentTransfer result="grown"><feFuncA type="linear" slope="9" intercept="-1.1"/></feComponentTransfer>
<feFlood flood-color="${INK}"/><feComposite in2="grown" operator="in" result="outline"/>
<feMerge><feMergeNode in="outline"/><feMergeNode in="SourceGraphic"/></feMerge></filter>`;

const GLOW_GRADIENTS = Object.entries(GLOWS).map(
  ([kind, colour]) => `<radialGradient id="glow-${kind}">
<stop offset=".25" stop-color="${colour}" stop-opacity=".85"/>
<stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`,
);

const VIGNETTE = `<radialGradient id="vignette" r=".72">
<stop offset=".55" stop-color="#0d2a30" stop-opacity="0"/>
<stop offset="1" stop-color="#0d2a30" stop-opacity=".42"/></radialGradient>`;

/** The filter and gradients that marks refer to. */
const DEFS = `<defs>${CONTOUR_FILTER}${GLOW_GRADIENTS.join('')}${VIGNETTE}</defs>`;

/** A self-contained SVG document. */
export function svg(
  width: number,
  height: number,
  body: string,
  viewBox = `0 0 ${width} ${height}`,
): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}"` +
    ` stroke-linejoin="round" stroke-linecap="round">${DEFS}${body}</svg>`
  );
}
