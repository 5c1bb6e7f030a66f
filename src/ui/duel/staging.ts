import { enemyFigure, LAST_PHASE } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure } from '../../art/heroes/heroFigure';
import { HAND_LIMIT } from '../../rules/cards/piles';
import type { SceneDuelHero, SceneFoe } from '../../scene/duel';
import { ROOMY_FRAME, type FrameState, type Size } from '../kit/frame';

const FIGURE_SCALE = 3.6;
const WIDEST_SLOT = 270;

/** The heights that a compact stage keeps for an intent, for HP and statuses, and for a card. */
const COMPACT_ROOM = { intent: 46, vitals: 73, card: 134 };
/** The width that it keeps on each side of the hand, for a pile and the energy or End Turn. */
const COMPACT_HAND_MARGIN = 68;
/** The width that it keeps at the right of the enemies, where the potions hang. */
const COMPACT_BELT_MARGIN = 50;
/** A compact card's width and the gap to the next. */
const COMPACT_CARD_PITCH = 114;

/** Where a duel's parts stand in a frame, in game pixels. */
export interface Stage {
  /** Where everyone's feet are. */
  readonly groundY: number;
  /** A card let go above this line is played. */
  readonly handTop: number;
  readonly heroX: number;
  readonly foesCentreX: number;
  readonly foesWidth: number;
  /** The size of figures and of their effects, which is 1 in the smallest roomy frame. */
  readonly zoom: number;
  /** Giants are shrunk to this height, to leave room for their intents. */
  readonly tallest: number;
  readonly cardSpacing: number;
  readonly cardScale: number;
}

function roomyStage({ width, height }: Size): Stage {
  const zoom = Math.min(width / ROOMY_FRAME.width, height / ROOMY_FRAME.height);
  return {
    groundY: Math.round(height * 0.567),
    handTop: height - 220,
    heroX: width * 0.227,
    foesCentreX: width * 0.68,
    foesWidth: width * 0.547,
    zoom,
    tallest: 250 * zoom,
    cardSpacing: 142,
    cardScale: 1.08,
  };
}

function compactStage({ width, height }: Size, coveredTop: number): Stage {
  const widestSpacing = (width - 2 * COMPACT_HAND_MARGIN) / HAND_LIMIT;
  const cardSpacing = Math.min(widestSpacing, Math.max(COMPACT_CARD_PITCH, height * 0.21));
  const cardScale = Math.max(1, cardSpacing / COMPACT_CARD_PITCH);
  const handTop = height - COMPACT_ROOM.card * cardScale;
  const groundY = Math.round(Math.min(handTop - COMPACT_ROOM.vitals, height * 0.55));
  const zoom = Math.min(width / 1200, groundY / 310);
  const foesLeft = width * 0.29;
  const foesWidth = Math.min(width * 0.65, width - COMPACT_BELT_MARGIN - foesLeft);
  return {
    groundY,
    handTop,
    heroX: width * 0.16,
    foesCentreX: foesLeft + foesWidth / 2,
    foesWidth,
    zoom,
    tallest: Math.min(280 * zoom, groundY - COMPACT_ROOM.intent - coveredTop),
    cardSpacing,
    cardScale,
  };
}

/** `coveredTop` is the height of anything that lies over the enemies' side of a compact frame. */
export function stageOf(frame: Pick<FrameState, keyof Size | 'isCompact'>, coveredTop = 0): Stage {
  return frame.isCompact ? compactStage(frame, coveredTop) : roomyStage(frame);
}

/** Where and how large one fighter stands. */
export interface Place {
  readonly figure: Figure;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

function placeOf(stage: Stage, figure: Figure, x: number, width: number): Place {
  const scale = Math.min(FIGURE_SCALE * stage.zoom, stage.tallest / figure.height);
  return { figure, x, y: stage.groundY, scale, width, height: figure.height * scale };
}

export function heroPlace(stage: Stage, hero: SceneDuelHero): Place {
  const gapToFoes = stage.foesCentreX - stage.foesWidth / 2 - stage.heroX;
  return placeOf(stage, heroFigure(hero), stage.heroX, Math.min(WIDEST_SLOT, gapToFoes * 2));
}

export function foePlace(stage: Stage, foes: readonly SceneFoe[], foe: SceneFoe): Place {
  const width = Math.min(WIDEST_SLOT, stage.foesWidth / foes.length);
  const offset = foes.indexOf(foe) - (foes.length - 1) / 2;
  const figure = foe.rival
    ? heroFigure(foe.rival.look)
    : enemyFigure(foe.enemyId, foe.isDesperate ? LAST_PHASE : 0);
  return placeOf(stage, figure, stage.foesCentreX + offset * width, width);
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Where strikes land on a fighter, how large, and which way they travel. */
export interface StrikeSpot extends Spot {
  readonly scale: number;
  readonly facing: 1 | -1;
  /** How far short of its middle a solid one stops, to leave the face clear. */
  readonly aside: number;
}

/** About its feet. A strike suits its victim's size, and comes from the side that it faces. */
export function strikeSpotOf({ height, scale: figureScale }: Place, facing: 1 | -1): StrikeSpot {
  const scale = Math.max(height / 100, figureScale * 0.48);
  return { x: 0, y: -height * 0.36, scale, facing: facing === 1 ? -1 : 1, aside: 27 * scale };
}

/** Where its shots start, and where shots reach it. */
export function chestOf({ x, y, height }: Place): Spot {
  return { x, y: y - height * 0.48 };
}

/** How far one fighter goes to stand a weapon's length from another. */
export function gapBetween(from: Place, to: Place): number {
  const bodies = from.figure.footRadius * from.scale + to.figure.footRadius * to.scale;
  return Math.max(0, Math.abs(to.x - from.x) - bodies * 1.7);
}
