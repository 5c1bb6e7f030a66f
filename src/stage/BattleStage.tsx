import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { canvasLosses, onCanvasLoss, watchForLoss } from '../art/canvasLoss';
import { wagonSprites, type WagonSprites } from '../art/wagon/wagonSprites';
import { playSound } from '../audio/sound';
import { resized, usualZoomOf } from '../play/battle/camera';
import type { ControlState } from '../play/battle/controls';
import type { FieldInput } from '../play/battle/fieldInput';
import type { FieldSource } from '../play/battle/fieldSource';
import { towerOn } from '../play/battle/picking';
import type { Livery } from '../rules/hall/definitions';
import type { KeyAction } from '../save/keyBindings';
import type { FieldScene } from '../scene/field';
import type { SceneEvent } from '../scene/fieldEvents';
import type { Translator } from '../text/translator';
import { playSoundsOf } from './effects/sounds';
import { FieldLayers } from './FieldLayers';
import { listenToField } from './input/listenToField';
import { FieldPainter } from './fieldPainter';
import { bakeField, bakeTowers } from './sprites/fieldArt';
import { useFieldValue } from './useFieldValue';

interface BattleStageProps {
  source: FieldSource;
  input: FieldInput;
  translator: Translator;
  livery: Livery;
  /** In game pixels. */
  width: number;
  height: number;
  /** The page's pixels to a game pixel. */
  scale: number;
  /** The device's pixels to a game pixel. */
  pixelRatio: number;
  reducedMotion: boolean;
  isHeld: (action: KeyAction) => boolean;
  /** The pictures are baked, and the battle's clock has started. */
  onReady: () => void;
}

/** The painter, once its pictures are baked. They are baked again if lost, or if the screen grows sharper. */
function usePainter(
  source: FieldSource,
  input: FieldInput,
  pixelRatio: number,
  losses: number,
  wagon: WagonSprites,
): FieldPainter | undefined {
  const [baked, setBaked] = useState<{ painter?: FieldPainter; failure?: unknown }>({});
  const [sharpest, setSharpest] = useState(pixelRatio);
  if (pixelRatio > sharpest * 1.25) setSharpest(pixelRatio);

  useEffect(() => {
    let isWanted = true;
    bakeField(source.scene, sharpest, wagon).then(
      (scenery) =>
        isWanted && setBaked({ painter: new FieldPainter(source, input, scenery, wagon) }),
      (failure: unknown) => setBaked({ failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [source, input, sharpest, losses, wagon]);

  if (baked.failure) throw baked.failure;
  return baked.painter;
}

/** The tower is part of it so that an upgrade bakes the step after it. */
function openMenu(
  scene: FieldScene,
  { selection }: ControlState,
): { slot: number; tower?: string } | null {
  if (selection?.kind !== 'slot') return null;
  return { slot: selection.slot, tower: towerOn(scene, selection.slot)?.defId };
}

/** What a slot's menu offers is baked as it opens, so that nothing bought is waited for. */
function useBakedOffers(source: FieldSource): void {
  const menu = useFieldValue(source, openMenu);
  useEffect(() => {
    if (menu) void bakeTowers(source.scene, source.scene.towersOfferedOn(menu.slot));
  }, [source, menu]);
}

/** The battlefield. It fills the screen, under the panels. */
export function BattleStage(props: BattleStageProps): ReactElement {
  const { source, input, translator, scale, pixelRatio, reducedMotion, isHeld, onReady } = props;
  const { width, height } = props;
  const field = useRef<HTMLDivElement>(null);
  const losses = useSyncExternalStore(onCanvasLoss, canvasLosses);
  const usualZoom = usualZoomOf({ ...source.controls.get().camera, view: { width, height } });
  const wagon = wagonSprites(props.livery);
  const painter = usePainter(source, input, pixelRatio / usualZoom, losses, wagon);
  useBakedOffers(source);

  useLayoutEffect(() => {
    const { controls } = source;
    controls.set({ camera: resized(controls.get().camera, { width, height }) });
  }, [source, width, height]);

  function shake(strength: number): void {
    if (!reducedMotion) painter?.shake.begin(strength);
  }

  const announceReady = useEffectEvent(onReady);
  const show = useEffectEvent((events: readonly SceneEvent[]) => {
    painter?.effects.react(events, { translator, reducedMotion, shake });
    playSoundsOf(source.scene, events);
  });

  useEffect(() => {
    if (!painter) return;
    announceReady();
    const stops = [
      source.onEvents((events) => show(events)),
      source.onChange(() => painter.noteChange()),
      input.onRefused(({ command }) => {
        playSound('refuse');
        if (command.type === 'move') painter.effects.refuseMove(command.tile);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [source, input, painter]);

  useEffect(() => {
    return field.current ? listenToField(field.current, source, input, scale) : undefined;
  }, [source, input, scale]);

  useEffect(() => {
    if (field.current) watchForLoss(field.current);
  }, []);

  return (
    <div
      ref={field}
      role="img"
      aria-label={translator.t('fieldLabel.field')}
      data-stage={painter ? 'ready' : 'baking'}
      className="absolute inset-0 touch-none overflow-clip select-none"
    >
      {painter && (
        <FieldLayers key={losses} {...{ source, painter, translator, pixelRatio, isHeld }} />
      )}
    </div>
  );
}
