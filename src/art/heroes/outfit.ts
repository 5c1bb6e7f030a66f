import type { GlowKind } from '../kit/document';
import { cel, flat, inked, line } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { box } from '../kit/paths';
import type { AttackStyle } from './poses';

/** What a class or job brings to the paper doll. */
export interface Outfit {
  /** Bare arms when left out. */
  sleeve?: string;
  boot: string;
  body: string;
  /** Drawn round the head's centre. */
  hat: string;
  hidesHair?: boolean;
  back?: string;
  attack: AttackStyle;
  weapon: (pull: number) => string;
  /** The weapon's angle at rest. */
  grip: number;
  /** Holds a tall weapon away from the face. */
  reach?: number;
  offHand?: string;
  spell?: GlowKind;
  /** Drawn about the near shoulder, and mirrored for the far one. */
  shoulder?: string;
  onBoot?: string;
  /** Round the head's centre: behind the head, under the eyes, and over all else. */
  crest?: string;
  onSkin?: string;
  overHead?: string;
}

export const TORSO = 'M-6-21H6Q8.5-13 8-6Q0-3.5-8-6Q-8.5-13-6-21Z';
export const TUNIC = 'M-6-21H6Q8.5-13 9-5L5-6L2-3.5L-2-6L-5-4L-9-5.5Q-8.5-13-6-21Z';
export const HOOD =
  'M-3 11Q-13 10-13.5-2Q-13.5-8-17-12Q-8-15.5 1-14.5Q13-13 13.5-2Q13.5 3 11.5 6Q12-3 6.5-3.8L5-2.5Q3-5.5-1-4.5Q-7-2-3 11Z';

export function belt(colour: string): string {
  return (
    inked('M-9-11Q0-9 9-11V-8.5Q0-6.5-9-8.5Z', colour, 0.7) +
    inked(box(0.5, -10.5, 3.8, 3.6, 0.8), PALETTE.gold, 0.7)
  );
}

export function cape(colour: string): string {
  return cel('M-5-20Q-13-14-16-3L-11-4.5L-8-2L0-6Z', colour);
}

export function plate(metal: string, tabard: string): string {
  return cel(TORSO, metal, 2, flat('M-1.5-21H5.5L6-3H-2Z', tabard) + belt(PALETTE.woodDark));
}

export function helmet(metal: string, band: string): string {
  return (
    cel(
      'M-12.5 3C-15-11-7-15 0-15S13-12 12.5-5L-5-4L-6 3Z',
      metal,
      2.2,
      line('M-7-10q2-2.5 5-2.8', '#fff', 1.5),
    ) +
    cel('M-13.3-5.5Q0-9.5 13-7.5V-4.2Q0-6-13.3-2.2Z', band, 0.9) +
    cel('M4.3-11L7-8L4.5-2.5L1.8-8Z', band, 0.8)
  );
}

export function plume(colour: string): string {
  return cel('M1-14Q0-23-8-21.5Q-14-20-16-12Q-12-15-10-13Q-6-17-3-13Z', colour, 1.5);
}

export const HELMET_WING = cel(
  'M-6-5Q-17-5-20-13L-16-12.5L-19-20L-14-17.5L-14-24Q-6-17-6-5Z',
  '#ffffff',
  1.3,
);

/** The ends of a headband or bandana. */
export function knot(colour: string): string {
  return cel('M-11-6Q-17-12-23-8Q-19-7-17-5Q-20-2-20 2Q-13 0-11-4Z', colour, 1);
}
