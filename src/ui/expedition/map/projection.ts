import { SCREEN, type Bounds } from '../../../art/kit/drawing';
import type { Point } from '../../../art/kit/paths';
import type { WorldNodeData } from '../../../rules/expedition/state';
import { MAP_SPACE } from '../../../rules/expedition/worldMap';
import type { Size } from '../../kit/frame';

/** Kept free of nodes for the heading, the bottom bar and the stronghold, in the land's units. */
const MARGIN = { left: 84, right: 104, top: 170, bottom: 190 };
/** The land's size moves in steps, so that it is not painted again at each pixel of a resize. */
const SIZE_STEP = 40;

export interface Projection {
  /** What the land is painted in. It has the frame's shape, and is stretched over it. */
  land: Bounds;
  /** Game pixels to a unit of the land. */
  zoom: number;
  onLand: (node: WorldNodeData) => Point;
  inFrame: (node: WorldNodeData) => { left: number; top: number };
}

/** Centres the values in `room`, with `span` of them filling it. */
function spread(values: number[], span: number, room: number): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const middle = (least + most) / 2;
  return (value) => room / 2 + ((value - middle) * room) / Math.max(span, most - least);
}

/** Fits a whole map between a frame's heading and its bottom bar. */
export function projectMap(nodes: readonly WorldNodeData[], frame: Size): Projection {
  const zoom = Math.min(frame.width / SCREEN.width, frame.height / SCREEN.height);
  const stepped = (length: number): number => Math.round(length / zoom / SIZE_STEP) * SIZE_STEP;
  const land = { x: 0, y: 0, width: stepped(frame.width), height: stepped(frame.height) };
  const across = spread(
    nodes.map(({ position }) => position.x),
    MAP_SPACE.width,
    land.width - MARGIN.left - MARGIN.right,
  );
  const down = spread(
    nodes.map(({ position }) => position.y),
    MAP_SPACE.height,
    land.height - MARGIN.top - MARGIN.bottom,
  );

  function onLand({ position }: WorldNodeData): Point {
    return [MARGIN.left + across(position.x), MARGIN.top + down(position.y)];
  }

  function inFrame(node: WorldNodeData): { left: number; top: number } {
    const [x, y] = onLand(node);
    return { left: (x * frame.width) / land.width, top: (y * frame.height) / land.height };
  }

  return { land, zoom, onLand, inFrame };
}
