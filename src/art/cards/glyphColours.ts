import type { Scheme } from '../../content/pieces';
import type { Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';

/** The colour of a card's sunburst, and of the glyph in front of it. */
const SCHEMES: Readonly<Record<Scheme, readonly [backdrop: string, glyph: string]>> = {
  red: ['#c9362c', '#ffd257'],
  orange: ['#e0791f', '#fff1c9'],
  gold: ['#d99a1c', '#fffbe6'],
  green: ['#2f9058', '#f6efcd'],
  venom: ['#3d6b2a', '#b8f24e'],
  teal: ['#1f9aa0', '#e2fbf4'],
  blue: ['#2f74d0', '#d9f3ff'],
  violet: ['#7a42c9', '#ffe75c'],
  pink: ['#d9508a', '#fff0f3'],
  slate: ['#5d6a80', '#e6eef2'],
  dusk: ['#3a2a66', '#e3b8ff'],
};

export interface CardPicture {
  drawing: Drawing;
  backdrop: string;
}

export function picture(path: string, scheme: Scheme): CardPicture {
  const [backdrop, colour] = SCHEMES[scheme];
  return { drawing: glyph(path, colour), backdrop };
}
