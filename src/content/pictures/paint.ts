import type {
  Backdrop,
  Coloured,
  Effect,
  FoeState,
  HeroStyle,
  Hue,
  Layer,
  Light,
  Placing,
  Pose,
  Position,
  Skyline,
  Thing,
  Tone,
  Trail,
} from './picture';

/** Clear of the cost, the badge and the name, for a part of the usual size. */
const SPOTS = {
  topLeft: [52, 52],
  top: [100, 48],
  topRight: [150, 52],
  left: [48, 84],
  centre: [100, 80],
  right: [154, 84],
  bottomLeft: [44, 114],
  bottom: [100, 120],
  bottomRight: [158, 114],
} as const satisfies Record<string, Position>;

type Spot = keyof typeof SPOTS | Position;

function positionOf(spot: Spot): Position {
  return typeof spot === 'string' ? SPOTS[spot] : spot;
}

function piece(part: 'item' | 'tower' | 'soldier' | 'module') {
  return (id: string, at: Spot = 'centre', style: Placing = {}): Layer => ({
    part,
    name: id,
    at: positionOf(at),
    ...style,
  });
}

/** The parts of a card's picture. */
export const paint = {
  sky(tone: Tone, light: Light = 'disc', skyline: Skyline = 'none', at: Spot = 'centre'): Backdrop {
    return { tone, light, skyline, at: positionOf(at) };
  },
  /** Placed by the face. A `hue` turns the figure into a ghost of that colour. */
  hero(pose: Pose, at: Spot = 'left', style: HeroStyle = {}): Layer {
    return { part: 'hero', name: pose, at: positionOf(at), ...style };
  },
  foe(id: string, state: FoeState = 'struck', at: Spot = 'right', style: Placing = {}): Layer {
    return { part: 'foe', name: id, state, at: positionOf(at), ...style };
  },
  thing(name: Thing, at: Spot = 'centre', style: Coloured = {}): Layer {
    return { part: 'thing', name, at: positionOf(at), ...style };
  },
  /** Any glyph from game-icons.net. */
  icon(glyph: string, hue: Hue = 'bone', at: Spot = 'centre', style: Placing = {}): Layer {
    return { part: 'icon', name: glyph, glyph, hue, at: positionOf(at), ...style };
  },
  item: piece('item'),
  tower: piece('tower'),
  soldier: piece('soldier'),
  module: piece('module'),
  fx(name: Effect, at: Spot = 'centre', style: Coloured = {}): Layer {
    return { part: 'effect', name, at: positionOf(at), ...style };
  },
  /** By default it runs from the hand of a hero on the left. Its `size` is its width. */
  trail(name: Trail, from: Spot = [78, 100], to: Spot = [186, 76], style: Coloured = {}): Layer {
    return { part: 'trail', name, at: positionOf(from), to: positionOf(to), ...style };
  },
};
