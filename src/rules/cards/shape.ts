import { phrase, type Phrase } from '../core/phrase';

/** Distances are in pixels. `reach` is how far from its owner a shape can be put. */
interface ShapeFields {
  /** Pierces everyone on it. */
  line: { readonly length: number; readonly width: number };
  /** `width` is that of its far end. */
  cone: { readonly length: number; readonly width: number };
  circle: { readonly reach: number; readonly radius: number };
  nova: { readonly radius: number };
  /** The owner runs until it meets an enemy, and strikes all within `radius` of that one. */
  charge: { readonly length: number; readonly radius: number; readonly shove: number };
  /** The owner passes through everyone on the way. */
  dash: { readonly length: number; readonly width: number };
  /** The owner crosses any ground, and strikes all within `radius` of where it lands. */
  leap: { readonly reach: number; readonly radius: number };
  blink: { readonly reach: number; readonly radius: number };
  /** The owner appears behind one enemy. */
  ambush: { readonly reach: number };
  /** The owner shoots along a line, then springs `back`. */
  retreat: { readonly length: number; readonly width: number; readonly back: number };
  /** Each link goes to the nearest enemy within `hop` of the last. */
  chain: { readonly reach: number; readonly links: number; readonly hop: number };
  /** Gives the card's friendly effects to the heroes in it, `times` in all. */
  ward: { readonly reach: number; readonly radius: number; readonly times: number };
  /** Gives the card's hostile effects to the enemies in it, `times` in all. */
  cloud: { readonly reach: number; readonly radius: number; readonly times: number };
  /** Keeps the card's hostile effects until an enemy is on it. */
  trap: { readonly reach: number; readonly radius: number; readonly seconds: number };
  /** A blockade, which strikes those beside it as it rises. Its HP grows with card power. */
  wall: {
    readonly reach: number;
    readonly tiles: number;
    readonly hp: number;
    readonly seconds: number;
  };
  /** A circle that drags those in it to its middle. */
  pull: { readonly reach: number; readonly radius: number };
  /** A cone that throws those in it away from the owner. */
  push: { readonly length: number; readonly width: number; readonly shove: number };
  /** Reaches the heroes round the owner, as well as the enemies. */
  rally: { readonly radius: number };
}

export type ShapeName = keyof ShapeFields;

/** Whom a card's effects reach in the field. A duel ignores it. */
export type CardShape<Name extends ShapeName = ShapeName> = {
  [Each in Name]: { readonly kind: Each } & ShapeFields[Each];
}[Name];

/** What a card's badge shows. The last two are for cards that have no shape. */
export type ShapeKind = ShapeName | 'target' | 'self';

/** The time between the pulses of a ward or a cloud. */
export const PULSE_SECONDS = 3;

/** A few words for a card's text in the field, such as "Pierces a line". */
export function describeShape(shape: CardShape): Phrase {
  const key = `shape.says.${shape.kind}`;
  switch (shape.kind) {
    case 'chain':
      return phrase(key, { links: shape.links });
    case 'ward':
    case 'cloud':
      if (shape.times === 1) return phrase('shape.says.once');
      return phrase(key, { times: shape.times, seconds: (shape.times - 1) * PULSE_SECONDS });
    case 'trap':
    case 'wall':
      return phrase(key, { seconds: shape.seconds });
    default:
      return phrase(key);
  }
}
