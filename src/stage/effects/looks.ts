import {
  EXPLOSION_FRAMES,
  explosionArt,
  healSparkleArt,
  hitStarArt,
  levelUpArt,
  smokePuffArt,
  splinterArt,
} from '../../art/effects/effectArt';
import { MARKS, ringArt } from '../../art/effects/fieldMarks';
import { PALETTE } from '../../art/kit/palette';
import type { Pixel } from '../../play/battle/camera';
import type { LabelStyle } from '../sprites/stamps';
import { drifting, easeOut, fadeLate, type Look } from './particles';

const BLAST_RADIUS = 35;
const MARKER_RADIUS = 13;
const MARKER_BOUNCES = 3;
const NUMBER_RISE = 24;
/** The share of its life over which a number pops down to its size. */
const POP_SHARE = 0.15;

export const SPARK = drifting(hitStarArt, 0, 0.5, 0.95);
export const BIG_SPARK = drifting(hitStarArt, 0, 0.9, 1.8);
export const PUFF = drifting(smokePuffArt, 12, 0.6, 1.2);
export const BIG_PUFF = drifting(smokePuffArt, 16, 1, 2);
export const SPARKLE = drifting(healSparkleArt, 20);
export const SHIELD = drifting(() => MARKS.shield, 14);
export const SKULL = drifting(() => MARKS.skull, 26, 0.8, 1.4);
export const LEVEL_RAYS = drifting(levelUpArt, 0, 0.7, 1.25);

export const STYLES = {
  hit: { size: 18, colour: '#fff' },
  critical: { size: 23, colour: PALETTE.gold },
  wound: { size: 16, colour: '#ff7a6a' },
  rift: { size: 22, colour: '#f08bff' },
  poison: { size: 16, colour: '#c6f25a' },
  heal: { size: 16, colour: '#7dff6a' },
  block: { size: 15, colour: '#9fdcff' },
  gold: { size: 15, colour: PALETTE.gold },
  news: { size: 18, colour: '#fff07a' },
} satisfies Record<string, LabelStyle>;

export function floating(text: string, style: LabelStyle): Look {
  return (brush, x, y, share) => {
    fadeLate(brush, share);
    const size = 1 + 0.5 * Math.max(0, 1 - share / POP_SHARE);
    brush.label(text, style, x, y - NUMBER_RISE * easeOut(share), size);
  };
}

export function coins(amount: number): Look {
  const number = floating(`+${amount}`, STYLES.gold);
  return (brush, x, y, share) => {
    number(brush, x + 10, y, share);
    brush.sprite(MARKS.coin, x - 6 - 3 * String(amount).length, y - NUMBER_RISE * easeOut(share));
  };
}

export function explosion(radius: number): Look {
  return (brush, x, y, share) => {
    const drawing = explosionArt(Math.floor(share * EXPLOSION_FRAMES));
    brush.transformed(drawing, x, y - radius / 4, radius / BLAST_RADIUS);
  };
}

const SPLINTER_COUNT = 9;

/** Thrown up in a fan, turning as they fall. */
export const SPLINTERS: Look = (brush, x, y, share) => {
  fadeLate(brush, share);
  for (let piece = 0; piece < SPLINTER_COUNT; piece += 1) {
    const across = (piece - (SPLINTER_COUNT - 1) / 2) * 19 * share;
    const height = (150 + ((piece * 4) % 5) * 36) * share * (0.92 - share);
    const eighths = piece + Math.floor(share * 8);
    brush.transformed(splinterArt(), x + across, y - height, 1, (eighths * Math.PI) / 4);
  }
};

/** A ring that races out to a radius. */
export function shockwave(radius: number, colour: string): Look {
  return (brush, x, y, share) =>
    brush.inWorld((context) => {
      context.globalAlpha = 1 - share;
      context.beginPath();
      context.arc(x, y, radius * (0.35 + 0.65 * easeOut(share)), 0, 2 * Math.PI);
      context.strokeStyle = colour;
      context.lineWidth = 2 + 6 * (1 - share);
      context.stroke();
    });
}

/** A streak from where the effect is to another point. */
export function beam(to: Pixel, colour: string): Look {
  return (brush, x, y, share) =>
    brush.inWorld((context) => {
      context.globalAlpha = 1 - share;
      context.lineCap = 'round';
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(to.x, to.y);
      context.strokeStyle = colour;
      context.lineWidth = 7 * (1 - share);
      context.stroke();
      context.strokeStyle = '#fff';
      context.lineWidth = 2.5 * (1 - share);
      context.stroke();
    });
}

export const MARKER_RINGS = [
  ringArt('green', MARKER_RADIUS),
  ringArt('red', MARKER_RADIUS),
] as const;

export function moveMarker(bounce: number): Look {
  return (brush, x, y, share) => {
    fadeLate(brush, share);
    brush.sprite(MARKER_RINGS[0], x, y);
    const height = bounce * Math.abs(Math.sin(share * MARKER_BOUNCES * Math.PI));
    brush.sprite(MARKS.arrow, x, y - 4 - height);
  };
}

export const REFUSED_MARKER: Look = (brush, x, y, share) => {
  fadeLate(brush, share);
  brush.sprite(MARKER_RINGS[1], x, y);
  brush.sprite(MARKS.refused, x, y - 12);
};
