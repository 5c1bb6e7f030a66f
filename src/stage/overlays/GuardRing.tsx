import type Konva from 'konva';
import { memo, useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Arc, Group, Line, Path, Text } from 'react-konva';
import { INK } from '../../art/kit/palette';
import type { FieldSource } from '../../play/battle/fieldSource';
import { TILE_PIXELS } from '../../rules/core/geometry';
import type { FieldScene, SceneGuardRing, Side } from '../../scene/field';
import type { Translator } from '../../text/translator';
import { everyFrame } from '../everyFrame';
import { clockOf } from '../fieldClock';
import { FONT_FAMILY, SMALLEST_LABEL } from '../sprites/stamps';
import { useFieldValue } from '../useFieldValue';

interface RingView extends Omit<SceneGuardRing, 'pressure'> {
  /** For each of `SIDES`, from 0 to 3. */
  readonly levels: readonly number[];
}

/** Clockwise, as the drawing for the east is turned. */
const SIDES: readonly Side[] = ['east', 'south', 'west', 'north'];

/** The enemies on a side that raise its pressure by a level. */
const PRESSURE_STEPS = [1, 6, 14];
const PRESSURE_COLOURS = ['#ffffff8c', '#ffe14a', '#ff9a2e', '#ff4a36'];
const RIFT_LOOKS = {
  open: { wash: '#a32cf04a', crack: '#4a1078', glow: '#f5a8ff' },
  guarded: { wash: '#3fc4ff38', crack: '#2a6f9c99', glow: '#c9f4ff' },
};
/** For the east sector, and turned for the others. */
const CRACKS =
  'M54 1L66-7L77 3L90-6L101 4L119-2M77 3L82 20L93 27L97 46M66-7L72-27L84-33L88-55M90-6L104-24L114-26M93 27L110 29';
/**
 * Where the rift's name goes, as shares of the radius: clear of the wagon's bar, of the heroes'
 * formation and of the words under the modules' posts.
 */
const LABEL_PLACES: Record<Side, [number, number]> = {
  east: [0.8, 0.48],
  south: [0, 0.92],
  west: [-1.35, -0.26],
  north: [0, -1.07],
};
const LABEL_SIZE = 15;
const LABEL_WIDTH = 240;
const GAP_DEGREES = 3;
const CACHE_MARGIN = 2;

function ringView(scene: FieldScene): RingView | null {
  const ring = scene.guardRing();
  if (!ring) return null;
  const { pressure, radiusTiles, rift, isGuarded } = ring;
  const levels = SIDES.map(
    (side) => PRESSURE_STEPS.filter((step) => pressure[side] >= step).length,
  );
  return { radiusTiles, rift, isGuarded, levels };
}

/** The east sector's rim, with an arrowhead for each level of pressure. */
function Rim({ radius, level }: { radius: number; level: number }): ReactElement {
  const colour = PRESSURE_COLOURS[level];
  return (
    <>
      <Arc
        innerRadius={radius - 3}
        outerRadius={radius + level}
        rotation={GAP_DEGREES - 45}
        angle={90 - 2 * GAP_DEGREES}
        fill={colour}
        stroke={level > 0 ? `${INK}99` : `${INK}40`}
        strokeWidth={1}
      />
      {PRESSURE_STEPS.slice(0, level).map((step, index) => (
        <Line
          key={step}
          x={radius + 8 + index * 10}
          points={[0, 0, 8, -10, 13, -10, 6, 0, 13, 10, 8, 10]}
          closed
          fill={colour}
          stroke={`${INK}b3`}
          strokeWidth={1.2}
          lineJoin="round"
        />
      ))}
    </>
  );
}

function Rift({ radius, look }: { radius: number; look: typeof RIFT_LOOKS.open }): ReactElement {
  return (
    <>
      <Arc innerRadius={0} outerRadius={radius} rotation={-45} angle={90} fill={look.wash} />
      <Path data={CRACKS} stroke={look.crack} strokeWidth={4.5} lineJoin="round" lineCap="round" />
      <Path data={CRACKS} stroke={look.glow} strokeWidth={1.5} lineJoin="round" lineCap="round" />
    </>
  );
}

interface PictureProps {
  /** Its children are drawn for the east, and turned to this. */
  side: Side;
  radius: number;
  scale: number;
  isShown?: boolean;
  children: ReactNode;
}

/**
 * Curves and lettering cost far more to draw in every frame than a picture of them. It is taken when
 * they are first shown, and again for another radius or scale.
 */
function Picture({ side, radius, scale, isShown = true, children }: PictureProps): ReactElement {
  const group = useRef<Konva.Group>(null);
  useLayoutEffect(() => void group.current?.clearCache(), [radius, scale]);
  useLayoutEffect(() => {
    if (!isShown || group.current?.isCached()) return;
    group.current?.cache({ pixelRatio: scale, offset: CACHE_MARGIN });
  }, [isShown, radius, scale]);
  return (
    <Group ref={group} visible={isShown}>
      <Group rotation={SIDES.indexOf(side) * 90}>{children}</Group>
    </Group>
  );
}

/** A side's pressure keeps changing as enemies mill about, so each level keeps its picture. */
const SteadyRim = memo(function SteadyRim({
  level,
  ...picture
}: Omit<PictureProps, 'children'> & { level: number }) {
  return (
    <Picture {...picture}>
      <Rim radius={picture.radius} level={level} />
    </Picture>
  );
});

interface GuardRingProps {
  source: FieldSource;
  translator: Translator;
  /** The screen's pixels to a world pixel. */
  scale: number;
  /** The camera's. */
  zoom: number;
}

/** The pressure on each side of the wagon, and the rift that a hero should stand in. */
export function GuardRing({
  source,
  translator,
  scale,
  zoom,
}: GuardRingProps): ReactElement | null {
  const view = useFieldValue(source, ringView);
  const group = useRef<Konva.Group>(null);
  // It rolls with the wagon, which needs no new picture.
  useEffect(() => {
    const follow = (): void => {
      group.current?.position(clockOf(source).placeOf(source.scene.state.base));
    };
    follow();
    return everyFrame(follow);
  }, [source]);
  if (!view) return null;
  const radius = view.radiusTiles * TILE_PIXELS;
  const look = view.isGuarded ? RIFT_LOOKS.guarded : RIFT_LOOKS.open;
  const place = view.rift && LABEL_PLACES[view.rift];
  const words = translator.t(view.isGuarded ? 'fieldLabel.guarded' : 'fieldLabel.rift');
  return (
    <Group ref={group}>
      {view.rift && (
        <Picture key={`${view.rift} ${view.isGuarded}`} {...{ radius, scale }} side={view.rift}>
          <Rift radius={radius} look={look} />
        </Picture>
      )}
      {SIDES.map((side, index) =>
        PRESSURE_COLOURS.map((_, level) => (
          <SteadyRim
            key={`${side} ${level}`}
            {...{ side, level, radius, scale }}
            isShown={view.levels[index] === level}
          />
        )),
      )}
      {place && (
        <Picture key={`${view.rift} ${words} ${zoom}`} {...{ radius, scale }} side="east">
          <Text
            text={words}
            x={place[0] * radius - LABEL_WIDTH / 2}
            y={place[1] * radius - 8}
            width={LABEL_WIDTH}
            align="center"
            fontFamily={FONT_FAMILY}
            fontSize={Math.max(LABEL_SIZE, SMALLEST_LABEL * zoom)}
            fill={look.glow}
            stroke={INK}
            strokeWidth={4}
            lineJoin="round"
            fillAfterStrokeEnabled
          />
        </Picture>
      )}
    </Group>
  );
}
