import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { playSound } from '../audio/sound';
import type { BattleSession } from '../play/battle/session';
import { towerAt } from '../rules/battle/actors/towers';
import type { BattleEvent } from '../rules/battle/events';
import type { KeyAction } from '../save/keyBindings';
import type { Translator } from '../text/translator';
import { playSoundsOf } from './effects/sounds';
import { FieldLayers } from './FieldLayers';
import { listenToField } from './input/listenToField';
import { Scene } from './scene';
import { bakeField, bakeOffersOn } from './sprites/fieldArt';
import { useFieldValue } from './useFieldValue';

interface BattleStageProps {
  session: BattleSession;
  translator: Translator;
  /** The page's pixels to a game pixel. */
  scale: number;
  /** The device's pixels to a game pixel. */
  pixelRatio: number;
  reducedMotion: boolean;
  isHeld: (action: KeyAction) => boolean;
  /** The pictures are baked, and the battle's clock has started. */
  onReady: () => void;
}

/** One letter from each of the font's files, so that both are fetched. */
const FONT_SAMPLE = 'A가';
const SHAKE_STEPS = [1, -0.8, 0.6, -0.45, 0.3, -0.15, 0];
const SHAKE_MS_PER_PIXEL = 80;

function shakeElement(element: Element, strength: number): void {
  // It swells as it shakes, so that its edges never show.
  const keyframes = SHAKE_STEPS.map((step) => ({
    translate: `${step * strength}px ${step * strength * -0.6}px`,
    scale: 1 + Math.abs(step) * strength * 0.002,
  }));
  element.animate(keyframes, strength * SHAKE_MS_PER_PIXEL);
}

/** The scene, once its pictures are baked. They are baked again if the screen grows sharper. */
function useScene(session: BattleSession, pixelRatio: number): Scene | undefined {
  const [baked, setBaked] = useState<{ scene?: Scene; failure?: unknown }>({});
  const [sharpest, setSharpest] = useState(pixelRatio);
  if (pixelRatio > sharpest * 1.25) setSharpest(pixelRatio);

  useEffect(() => {
    let isWanted = true;
    bakeField(session.battle, sharpest, FONT_SAMPLE).then(
      (scenery) => isWanted && setBaked({ scene: new Scene(session, scenery) }),
      (failure: unknown) => setBaked({ failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [session, sharpest]);

  if (baked.failure) throw baked.failure;
  return baked.scene;
}

function useBakedOffers(session: BattleSession): void {
  // The tower is part of the value so that an upgrade bakes the step after it.
  const menu = useFieldValue(session, (battle, { selection }) =>
    selection?.kind === 'slot'
      ? { slot: selection.slot, tower: towerAt(battle, selection.slot)?.defId }
      : null,
  );
  useEffect(() => {
    if (menu) void bakeOffersOn(session.battle, menu.slot);
  }, [session, menu]);
}

function usePauseWhenHidden(session: BattleSession): void {
  useEffect(() => {
    function pauseIfHidden(): void {
      if (document.hidden) session.setPaused(true);
    }
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [session]);
}

/** The battlefield. It fills the screen, under the panels. */
export function BattleStage(props: BattleStageProps): ReactElement {
  const { session, translator, scale, pixelRatio, reducedMotion, isHeld, onReady } = props;
  const field = useRef<HTMLDivElement>(null);
  const scene = useScene(session, pixelRatio);
  useBakedOffers(session);
  usePauseWhenHidden(session);

  function shake(strength: number): void {
    const canvases = field.current?.firstElementChild;
    if (canvases && !reducedMotion) shakeElement(canvases, strength);
  }

  const announceReady = useEffectEvent(onReady);
  const show = useEffectEvent((events: readonly BattleEvent[]) => {
    scene?.effects.react(events, { translator, reducedMotion, shake });
    playSoundsOf(session.battle, events);
  });

  useEffect(() => {
    if (!scene) return;
    announceReady();
    const stops = [
      session.onEvents((events) => show(events)),
      session.onChange(() => scene.noteChange()),
      session.onRefused(({ command }) => {
        playSound('refuse');
        if (command.type === 'move') scene.effects.refuseMove(command.tile);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session, scene]);

  useEffect(() => {
    return field.current ? listenToField(field.current, session, scale) : undefined;
  }, [session, scale]);

  return (
    <div
      ref={field}
      role="img"
      aria-label={translator.t('fieldLabel.field')}
      data-stage={scene ? 'ready' : 'baking'}
      className="absolute inset-0 touch-none overflow-clip select-none"
    >
      {scene && <FieldLayers {...{ session, scene, translator, pixelRatio, isHeld }} />}
    </div>
  );
}
