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
import { lookThrough, makeOpaque } from './fieldLayer';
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
 * One opaque canvas, drawn whole in every frame in which anything on it moves. The battle's clock
 * runs for as long as it is shown.
 */
export function FieldLayers({
  source,
  painter,
  translator,
  pixelRatio,
  isHeld,
}: FieldLayersProps): ReactElement {
  const { controls } = source;
  const layer = useRef<Konva.Layer>(null);
  const view = useSyncExternalStore(controls.subscribe, () => controls.get().camera.view);
  const zoom = useSyncExternalStore(controls.subscribe, () => controls.get().camera.zoom);

  const look = useEffectEvent(() => {
    if (layer.current) lookThrough(layer.current, controls.get().camera, painter.shake.offset);
  });
  useEffect(() => controls.subscribe(() => look()), [controls]);

  const follow = useMemo(() => followWagon(source), [source]);
  const onFrame = useEffectEvent((elapsedMs: number) => {
    panByKeys(controls, isHeld, elapsedMs);
    source.advance(painter.effects.jolts.pass(elapsedMs));
    follow(elapsedMs);
    painter.advance(elapsedMs);
    look();
    if (!painter.isStill) layer.current?.batchDraw();
  });
  useEffect(() => everyFrame((elapsedMs) => onFrame(elapsedMs)), []);

  useLayoutEffect(() => {
    if (!layer.current) return;
    makeOpaque(layer.current);
    // Konva draws a layer as it is added, which would cut every stamp before the camera is set.
    layer.current.show();
  }, []);

  useLayoutEffect(() => {
    if (!layer.current) return;
    layer.current.getCanvas().setPixelRatio(pixelRatio);
    // A cached node is at the screen's scale already, and smoothing would only blur it.
    layer.current.getContext().imageSmoothingEnabled = false;
    look();
    layer.current.batchDraw();
  }, [pixelRatio, view]);

  const props = <Shape sceneFunc={({ _context }) => painter.paintProps(_context)} />;
  return (
    <Stage {...view} listening={false}>
      <Layer ref={layer} visible={false} listening={false} clearBeforeDraw={false}>
        <Shape sceneFunc={({ _context }) => painter.paintBackdrop(_context)} />
        <RangeSquare source={source} under={props} />
        <TowerRanges source={source} under={props} />
        <GuardRing source={source} translator={translator} scale={pixelRatio / zoom} zoom={zoom} />
        <HoveredTile source={source} />
        <Shape sceneFunc={({ _context }) => painter.paintAction(_context, translator)} />
      </Layer>
    </Stage>
  );
}
