import type { ReactElement, ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { FieldSource } from '../../play/battle/fieldSource';
import { TILE_PIXELS } from '../../rules/core/geometry';
import { useFieldValue } from '../useFieldValue';
import { shownSquare, type ShownSquare } from './shownSquare';

/** Drawn in the screen's own pixels, so that no line is blurred at any zoom. */
function paint(context: CanvasRenderingContext2D, square: ShownSquare, lineWidth: number): void {
  const { a: scale, e: offsetX, f: offsetY } = context.getTransform();
  const xOf = (column: number): number => Math.round(offsetX + column * TILE_PIXELS * scale);
  const yOf = (row: number): number => Math.round(offsetY + row * TILE_PIXELS * scale);
  const { left, top, right, bottom, own } = square;
  const width = xOf(right + 1) - xOf(left);
  const height = yOf(bottom + 1) - yOf(top);
  const [ownX, ownY] = [xOf(own.column), yOf(own.row)];

  context.resetTransform();
  context.beginPath();
  context.rect(xOf(left), yOf(top), width, height);
  context.rect(ownX, ownY, xOf(own.column + 1) - ownX, yOf(own.row + 1) - ownY);
  context.fillStyle = '#5a5a5a73';
  context.fill('evenodd');
  context.fillStyle = '#fff';
  for (let column = left; column <= right + 1; column += 1) {
    context.fillRect(xOf(column), yOf(top), lineWidth, height + lineWidth);
  }
  for (let row = top; row <= bottom + 1; row += 1) {
    context.fillRect(xOf(left), yOf(row), width, lineWidth);
  }
}

export interface GroundMarkProps {
  source: FieldSource;
  /** What the mark lies under. It is drawn only while there is a mark. */
  under: ReactNode;
}

export function RangeSquare({ source, under }: GroundMarkProps): ReactElement | null {
  const square = useFieldValue(source, shownSquare);
  if (!square) return null;
  return (
    <>
      <Shape
        sceneFunc={({ _context, canvas }) =>
          paint(_context, square, Math.max(1, Math.floor(canvas.pixelRatio)))
        }
      />
      {under}
    </>
  );
}
