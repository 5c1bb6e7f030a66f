import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { pixelOf, toScreen, type Camera } from '../../../play/battle/camera';
import type { Cue, Step } from '../../../play/battle/lessons/cues';
import type { BattleSession } from '../../../play/battle/session';
import type { Point } from '../../../rules/core/geometry';
import { isAlive } from '../../../rules/effects/combatant';
import type { Box } from '../overlays/placeClear';

// What a lesson points at and what its words keep off, in game pixels of the frame.

const PRESSABLE = 'button:not([aria-disabled="true"])';

const SUBJECTS: Partial<Record<Step, string>> = {
  start: '[data-lesson="start"] button',
  cards: '[data-lesson="cards"] [data-card]',
  spells: '[data-lesson="spells"] button',
  chooseTower: `[data-lesson="towers"] ${PRESSABLE}`,
  shop: '[data-unit] button',
  unfold: '[data-lesson="unfold"]',
  buy: `[data-unit-panel] [data-lesson="shop"] ${PRESSABLE}`,
  guard: '[data-lesson="guard"]',
  challenge: '[data-lesson="challenge"]',
  showdown: '[data-lesson="showdown"]',
};

const OVER_THE_FIELD = '[data-lesson="towers"] :is(button, .paper), [data-clear-field] .announcing';
const SIGNS = '[data-signs] > *';
const IN_A_SHOWDOWN = '[role="dialog"] :is(button, li, .showdown-bar, [data-parry])';
const RIVALS = '.showdown-rival > img:first-of-type';

/** In world pixels: how wide each is, and how far it reaches above and below its place. */
const HERO = { width: 56, up: 60, down: 14 };
const WAGON = { width: 130, up: 90, down: 45 };
const RING = { width: 70, up: 30, down: 50 };
/** In a larger crowd there is no gap to look for. */
const MOST_ENEMIES = 30;

export interface Surroundings {
  /** The part of the interface that the lesson is about. */
  readonly subject: Box | undefined;
  /** What the words should not cover, in groups. Where room is short the last are given up first. */
  readonly obstacles: readonly (readonly Box[])[];
}

function boxesOf(frame: HTMLElement, selector: string): Box[] {
  const origin = frame.getBoundingClientRect();
  const scale = origin.width / frame.offsetWidth;
  return [...frame.querySelectorAll(selector)].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      left: Math.round((left - origin.left) / scale),
      top: Math.round((top - origin.top) / scale),
      width: Math.round(width / scale),
      height: Math.round(height / scale),
    };
  });
}

/** A close-up without the empty room beside it, which its arms swing through. */
function bodyOf(box: Box): Box {
  return { ...box, left: box.left + box.width / 5, width: (box.width * 3) / 5 };
}

function figureBox(camera: Camera, at: Point, { width, up, down }: typeof HERO): Box {
  const { x, y } = toScreen(camera, pixelOf(at));
  const { zoom } = camera;
  return {
    left: x - width / 2 / zoom,
    top: y - up / zoom,
    width: width / zoom,
    height: (up + down) / zoom,
  };
}

export function surroundingsOf(
  frame: HTMLElement,
  { battle, controls }: BattleSession,
  cue: Cue,
  hud: readonly Box[],
): Surroundings {
  const selector = SUBJECTS[cue.step];
  const subject = selector ? boxesOf(frame, selector)[cue.place ?? 0] : undefined;
  if (cue.step === 'showdown') {
    const rivals = boxesOf(frame, RIVALS).map((box) => [bodyOf(box)]);
    return { subject, obstacles: [boxesOf(frame, IN_A_SHOWDOWN), ...rivals] };
  }

  const { camera } = controls.get();
  const { heroes, enemies, base } = battle.state;
  const foes = enemies.filter(isAlive).map((enemy) => {
    const { height } = enemyFigure(enemy.defId);
    return figureBox(camera, enemy, { width: height, up: height + 12, down: 10 });
  });
  const [largest, ...others] = foes.toSorted((a, b) => b.height - a.height);
  return {
    subject,
    obstacles: [
      [...boxesOf(frame, OVER_THE_FIELD), ...(subject ? [subject] : [])],
      cue.ground ? [figureBox(camera, cue.ground, RING)] : [],
      [
        ...heroes.map((hero) => figureBox(camera, hero, HERO)),
        ...(battle.objective.hasWagon ? [figureBox(camera, base, WAGON)] : []),
        ...(largest ? [largest] : []),
      ],
      hud,
      others.slice(0, MOST_ENEMIES),
      boxesOf(frame, SIGNS),
    ],
  };
}
