/** Every outline is this brown, never black. */
export const INK = '#2b1a14';

export const PALETTE = {
  grass: '#86b83a',
  grassLight: '#9bc944',
  grassDark: '#6ea434',
  leaf: '#43993c',
  pine: '#24795a',
  dirt: '#c99d5c',
  cobble: '#dccda6',
  stone: '#aeb0b0',
  wood: '#b0702f',
  woodDark: '#74441f',
  steel: '#c3d2dc',
  iron: '#5d6677',
  gold: '#ffc531',
  bone: '#fbefcd',
  paper: '#f6e3b4',
  red: '#dd3b2e',
  blue: '#2f7fdc',
  violet: '#8a46d6',
  magic: '#62e6ff',
  water: '#3db4dc',
  select: '#4dff5a',
} as const;

export const GROUND_SHADOW = '#1c2a22';
export const SHADOW_TONE = '#35194f';
const LIGHT_TONE = '#fffbd0';

/** Red, green or blue (0, 1 or 2) of a three- or six-digit hex colour. */
function channel(colour: string, index: number): number {
  const digits = (colour.length - 1) / 3;
  const hex = colour.slice(1 + index * digits, 1 + (index + 1) * digits);
  return parseInt(hex.padEnd(2, hex), 16);
}

/** Blends two hex colours; `amount` 0 is all `from`. */
export function mix(from: string, to: string, amount: number): string {
  const channels = [0, 1, 2].map((index) => {
    const start = channel(from, index);
    const end = channel(to, index);
    return Math.round(start + (end - start) * amount)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

export function shade(colour: string, amount = 0.3): string {
  return mix(colour, SHADOW_TONE, amount);
}

export function light(colour: string, amount = 0.38): string {
  return mix(colour, LIGHT_TONE, amount);
}
