import { svg } from './document';

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const SCREEN: Bounds = { x: 0, y: 0, width: 1280, height: 720 };

/** Every picture in the game: SVG markup about its own origin, and the view box that holds it. */
export interface Drawing {
  markup: string;
  bounds: Bounds;
}

/** A drawing whose origin is on the ground: it reaches `halfWidth` each way, `up` and `down`. */
export function standing(markup: string, halfWidth: number, up: number, down: number): Drawing {
  return { markup, bounds: { x: -halfWidth, y: -up, width: halfWidth * 2, height: up + down } };
}

/** A drawing in a square about its origin. */
export function centred(markup: string, size: number): Drawing {
  return standing(markup, size / 2, size / 2, size / 2);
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
    const known = drawn.get(key);
    if (known !== undefined) return known;
    const result = draw(...args);
    drawn.set(key, result);
    return result;
  };
}

/** Looks up art by content id, and names the id when nothing is drawn for it. */
export function artFor<Art>(table: Readonly<Record<string, Art>>, kind: string, id: string): Art {
  const art = table[id];
  if (art === undefined) throw new Error(`No ${kind} is drawn for "${id}".`);
  return art;
}

/** Gives a function from a piece's id to what `draw` makes of its `art`, drawn once. */
export function drawnById<Art, Result>(
  kind: string,
  pieces: readonly { readonly id: string; readonly art: Art }[],
  draw: (art: Art, id: string) => Result,
): (id: string) => Result {
  const arts = Object.fromEntries(pieces.map(({ id, art }) => [id, art]));
  return memoise((id: string) => draw(artFor(arts, kind, id), id));
}
