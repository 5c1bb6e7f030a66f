import { useCallback, type ReactElement } from 'react';
import { pixelOf, toScreen, type Camera, type Pixel } from '../../../play/battle/camera';
import type { ControlState } from '../../../play/battle/controls';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { outOfSight, type Unseen } from '../../../play/battle/outOfSight';
import { showGoal } from '../../../play/battle/showGoal';
import type { PortalView } from '../../../play/battle/views/progressViews';
import { clamp } from '../../../rules/core/geometry';
import type { FieldScene } from '../../../scene/field';
import { useFieldValue } from '../../../stage/useFieldValue';
import type { Translator } from '../../../text/translator';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { IsRepaintedContext } from '../../kit/useBakedSource';
import { ARROW_SIDE, arrowTo, EdgeArrow, type Arrow } from './EdgeArrow';
import { errandBoxesOf } from './errandBoxes';
import { emptyPlotBoxesOf, featureBoxesOf } from './featureBoxes';
import { overlap, placeClear, type Box } from './placeClear';
import { RecentreButton } from './RecentreButton';
import { useHudWatch, type HudBoxes } from './useHudBoxes';
import { plaqueBoxOf, WavePreview } from './WavePreview';

const BUTTON_SIDE = 52;
const COMPACT_ARROW_SIDE = 46;
/** In world pixels: the wagon and the formation round it, which no sign should hide. */
const CAMP_SIDE = 230;
/** In game pixels. Any further aside, and a plaque would not be seen to be its portal's. */
const LONGEST_SIDESTEP = 200;

interface Signs {
  readonly button: Box | null;
  readonly plaques: readonly { readonly portal: PortalView; readonly box: Box }[];
  readonly arrows: readonly Arrow[];
}

function squareAbout({ x, y }: Pixel, side: number): Box {
  return { left: x - side / 2, top: y - side / 2, width: side, height: side };
}

function layOut(
  scene: FieldScene,
  camera: Camera,
  { boxes, floor }: HudBoxes,
  portals: readonly PortalView[],
  isCompact: boolean,
  text: Translator,
): Signs {
  const { view } = camera;
  const arrowSide = isCompact ? COMPACT_ARROW_SIDE : ARROW_SIDE;
  const taken = [...boxes];
  const wagon = toScreen(camera, pixelOf(scene.state.base));
  const camp = scene.hasWagon ? [squareAbout(wagon, CAMP_SIDE / camera.zoom)] : [];
  const errands = errandBoxesOf(scene, camera);

  /** On a crowded screen a sign may cover an errand, and failing that the camp. */
  function placeIfRoom(wanted: Box): Box | undefined {
    const box =
      placeClear(wanted, view, [...taken, ...camp, ...errands]) ??
      placeClear(wanted, view, [...taken, ...camp]) ??
      placeClear(wanted, view, taken);
    if (box) taken.push(box);
    return box;
  }

  /** What must be shown may cover the top row too, but never the hand. */
  function place(wanted: Box): Box {
    const left = Math.round(clamp(wanted.left, 0, view.width - wanted.width));
    return placeIfRoom(wanted) ?? { ...wanted, left, top: floor - wanted.height };
  }

  /** Off the empty plots, the ground's signs and the fixtures too, as far as such a place is near. */
  function steppedAside(wanted: Box): Box {
    const inTheWay = [...taken, ...camp, ...errands];
    const usual = placeClear(wanted, view, inTheWay);
    if (!usual) return wanted;
    const features = featureBoxesOf(scene, camera, text);
    const plots = emptyPlotBoxesOf(scene, camera);
    for (const avoided of [[...plots, ...features], plots, features]) {
      const clear = placeClear(wanted, view, [...inTheWay, ...avoided]);
      if (!clear) continue;
      const sidestep = Math.hypot(clear.left - usual.left, clear.top - usual.top);
      if (sidestep <= LONGEST_SIDESTEP) return clear;
    }
    return wanted;
  }

  const isCovered = (point: Pixel): boolean =>
    boxes.some((box) => overlap(box, squareAbout(point, 1)));
  // On a phone, a bubble for a hero who is on the screen would pass for the hero.
  const isWorthArrow = ({ kind, at }: Unseen): boolean =>
    !isCompact ||
    kind !== 'hero' ||
    !overlap({ left: 0, top: 0, width: view.width, height: floor }, squareAbout(at, 1));

  function placeArrow(unseen: Unseen): Arrow {
    const { x, y } = unseen.at;
    const atEdge = { x: clamp(x, 0, view.width), y: clamp(y, 0, view.height) };
    return arrowTo(unseen, place(squareAbout(atEdge, arrowSide)));
  }

  const corner = { x: view.width, y: floor - BUTTON_SIDE / 2 };
  const button = camera.isFollowing ? null : place(squareAbout(corner, BUTTON_SIDE));
  const unseen = outOfSight(scene, camera, isCovered).filter(isWorthArrow);
  // Goals are placed first, or on a phone the plaques would come between an arrow and its goal.
  const toGoals = unseen.filter(({ kind }) => kind === 'mark').map(placeArrow);
  const plaques = portals.flatMap((portal) => {
    const box = placeIfRoom(steppedAside(plaqueBoxOf(portal, camera, isCompact)));
    return box ? { portal, box } : [];
  });
  const toUnits = unseen.filter(({ kind }) => kind !== 'mark').map(placeArrow);
  return { button, plaques, arrows: [...toGoals, ...toUnits] };
}

const NO_PORTALS: readonly PortalView[] = [];

interface FieldSignsProps {
  source: FieldSource;
  /** Those that the next wave comes through. */
  portals?: readonly PortalView[];
  isInArena?: boolean;
}

/**
 * What stands over the field wherever the interface leaves room: the next wave's plaques, arrows at
 * what is out of sight, and the way back after a pan.
 */
export function FieldSigns({
  source,
  portals = NO_PORTALS,
  isInArena,
}: FieldSignsProps): ReactElement {
  const hud = useHudWatch();
  const { isCompact } = useFrame();
  const text = useText();
  const read = useCallback(
    (scene: FieldScene, { camera }: ControlState) =>
      layOut(scene, camera, hud.get(), portals, isCompact, text),
    [hud, portals, isCompact, text],
  );
  const signs = useFieldValue(source, read, hud.subscribe);
  return (
    <IsRepaintedContext value>
      <div data-signs className="pointer-events-none absolute inset-0">
        {signs?.plaques.map(({ portal, box }) => (
          <WavePreview key={`${portal.at.x},${portal.at.y}`} {...{ portal, box, isInArena }} />
        ))}
        {signs?.arrows.map((arrow) => (
          <EdgeArrow
            key={arrow.subject.key}
            {...arrow}
            onShowGoal={(index) => showGoal(source, index)}
          />
        ))}
        {signs?.button && <RecentreButton source={source} box={signs.button} />}
      </div>
    </IsRepaintedContext>
  );
}
