import { svg } from './document';

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Every picture in the game: SVG markup about its own origin, and the view box that holds it. */
export interface Drawing {
  markup: string;
  bounds: Bounds;
}

/** The drawing as the source of an image, `scale` pixels to each of its units. */
export function toDataUrl({ markup, bounds }: Drawing, scale = 1): string {
  const { x, y, width, height } = bounds;
  const source = svg(width * scale, height * scale, markup, `${x} ${y} ${width} ${height}`);
  return `data:image/svg+xml,${encodeURIComponent(source)}`;
}

/** Draws once for each set of arguments, which must be plain data. */
export function memoise<Args extends unknown[], Result>(
  draw: (...args: Args) => Result,
): (...args: Args) => Result {
  const drawn = new Map<unknown, Result>();
  return (...args) => {
    // The battle asks for art by id in every frame, so one plain argument is its own key.
    const isPlain = args.length <= 1 && typeof args[0] !== 'object';
    const key = isPlain ? args[0] : JSON.stringify(args);
    const result = drawn.get(key) ?? draw(...args);
    drawn.set(key, result);
    return result;
  };
}
