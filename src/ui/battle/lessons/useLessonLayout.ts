import isEqual from 'fast-deep-equal';
import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { pixelOf, toScreen, type Pixel } from '../../../play/battle/camera';
import type { Cue } from '../../../play/battle/lessons/cues';
import type { BattleSession } from '../../../play/battle/session';
import { useFrame, type Size } from '../../kit/frame';
import { grown, middleOf, overlap, placeClear, type Box } from '../overlays/placeClear';
import type { HudBoxes } from '../overlays/useHudBoxes';
import { surroundingsOf, type Surroundings } from './surroundings';

const LOOK_AGAIN_MS = 200;
/** The words stand this far from a figure, so that its next step does not move them again. */
const ELBOW_ROOM = 14;
/** They follow what they are about once it has moved this far. */
const SLACK = 80;

export interface LessonLayout {
  readonly subject: Box | undefined;
  readonly words: Box;
  /** Where the lesson pointed when the words were put there. */
  readonly about: Pixel;
}

/** The nearest clear place, unless the words are as well off where they are. */
function placeWords(
  wanted: Box,
  frame: Size,
  { obstacles }: Surroundings,
  present: Box | undefined,
): Box {
  for (let groups = obstacles.length; groups > 0; groups -= 1) {
    const taken = obstacles.slice(0, groups).flat();
    if (present && !taken.some((box) => overlap(box, present))) return present;
    const roomy = taken.map((box) => grown(box, ELBOW_ROOM));
    const place = placeClear(wanted, frame, roomy) ?? placeClear(wanted, frame, taken);
    if (place) return place;
  }
  return placeClear(wanted, frame, []) ?? wanted;
}

/** Where a lesson's subject is, and a place near it where its words hide nothing. */
export function useLessonLayout(
  session: BattleSession,
  cue: Cue,
  hud: HudBoxes,
  note: RefObject<HTMLElement | null>,
): LessonLayout | null {
  const frame = useFrame();
  const [layout, setLayout] = useState<LessonLayout | null>(null);

  const look = useEffectEvent((mayStay: boolean) => {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = note.current ?? {};
    if (!frame.element || width === 0) return;
    const surroundings = surroundingsOf(frame.element, session, cue, hud.boxes);
    const { subject } = surroundings;
    const ground = cue.ground && toScreen(session.controls.get().camera, pixelOf(cue.ground));
    const about = ground ?? (subject && middleOf(subject));
    if (!about) return setLayout(null);

    const isStill =
      layout?.words.width === width &&
      layout.words.height === height &&
      Math.hypot(layout.about.x - about.x, layout.about.y - about.y) < SLACK;
    const kept = mayStay && isStill ? layout : undefined;
    const wanted = { left: about.x - width / 2, top: about.y - height / 2, width, height };
    const words = placeWords(wanted, frame, surroundings, kept?.words);
    const next = { subject, words, about: words === kept?.words ? kept.about : about };
    if (!isEqual(next, layout)) setLayout(next);
  });

  useEffect(() => {
    const first = requestAnimationFrame(() => look(false));
    const timer = setInterval(() => look(true), LOOK_AGAIN_MS);
    return () => {
      cancelAnimationFrame(first);
      clearInterval(timer);
    };
  }, [frame.width, frame.height]);
  return layout;
}
