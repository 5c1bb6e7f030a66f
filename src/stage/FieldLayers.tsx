import type Konva from 'konva';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { Layer, Shape, Stage } from 'react-konva';
import type { FieldSource } from '../play/battle/fieldSource';
import { followWagon } from '../play/battle/followWagon';
import type { KeyAction } from '../save/keyBindings';
import type { Translator } from '../text/translator';
import { everyFrame } from './everyFrame';
import { panByKeys } from './input/panByKeys';
import { GuardRing } from './overlays/GuardRing';
import { HoveredTile } from './overlays/HoveredTile';
import { RangeSquare } from './overlays/RangeSquare';
import { TowerRanges } from './overlays/TowerRanges';
import type { FieldPainter } from './fieldPainter';

interface FieldLayersProps {
  source: FieldSource;
  painter: FieldPainter;
  translator: Translator;
  pixelRatio: number;
  isHeld: (action: KeyAction) => boolean;
}

/**
 * Two canvases: the ground, drawn only when the camera or a mark on it changes, and the action,
 * drawn every frame in which it moves. The battle's clock runs for as long as they are shown.
 */
export function FieldLayers({
  source,
  painter,
  translator,
  pixelRatio,
  isHeld,
}: FieldLayersProps): ReactElement {
  const { controls } = source;
  const ground = useRef<Konva.Layer>(null);
  const action = useRef<Konva.Layer>(null);
  const camera = useSyncExternalStore(controls.subscribe, () => controls.get().camera);

  const follow = useMemo(() => followWagon(source), [source]);
  const onFrame = useEffectEvent((elapsedMs: number) => {
    panByKeys(controls, isHeld, elapsedMs);
    source.advance(painter.effects.jolts.pass(elapsedMs));
    follow(elapsedMs);
    if (painter.advance(elapsedMs)) ground.current?.batchDraw();
    if (!painter.isStill) action.current?.batchDraw();
  });
  useEffect(() => everyFrame((elapsedMs) => onFrame(elapsedMs)), []);

  useLayoutEffect(() => {
    for (const layer of [ground.current, action.current]) {
      layer?.getCanvas().setPixelRatio(pixelRatio);
      layer?.batchDraw();
    }
    // A cached node is at the screen's scale already, and smoothing would only blur it.
    if (action.current) action.current.getContext().imageSmoothingEnabled = false;
  }, [pixelRatio, camera.view]);

  // On whole pixels of the screen, so that ground and sprites move as one.
  const snapped = (world: number): number =>
    Math.round((-world / camera.zoom) * pixelRatio) / pixelRatio;
  const scale = 1 / camera.zoom;
  const view = { x: snapped(camera.x), y: snapped(camera.y), scaleX: scale, scaleY: scale };

  return (
    <Stage {...camera.view} listening={false}>
      <Layer ref={ground} {...view} listening={false}>
        <Shape sceneFunc={({ _context }) => painter.paintGround(_context)} />
        <RangeSquare source={source} />
        <TowerRanges source={source} />
        <Shape sceneFunc={({ _context }) => painter.paintProps(_context)} />
      </Layer>
      <Layer ref={action} {...view} listening={false}>
        {/* It changes as enemies mill about, which is too often to draw the ground again. */}
        <GuardRing
          source={source}
          translator={translator}
          scale={scale * pixelRatio}
          zoom={camera.zoom}
        />
        <HoveredTile source={source} />
        <Shape sceneFunc={({ _context }) => painter.paintAction(_context, view, translator)} />
      </Layer>
    </Stage>
  );
}
