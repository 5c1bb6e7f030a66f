import type { Livery } from '../../rules/hall/definitions';

export const PAINTS = [
  'canvas',
  'meadow',
  'frost',
  'ember',
  'royal',
  'patchwork',
  'carnival',
  'midnight',
  'ironclad',
  'harlequin',
  'gilded',
] as const;

export const BANNERS = [
  'pennon',
  'sock',
  'swords',
  'tower',
  'ace',
  'skull',
  'sun',
  'dragon',
  'crown',
] as const;

export type PaintId = (typeof PAINTS)[number];
export type BannerId = (typeof BANNERS)[number];

/** What every wagon starts with. Feats earn the rest. */
export const PLAIN_LIVERY = { paint: 'canvas', banner: 'pennon' } as const satisfies Livery;
