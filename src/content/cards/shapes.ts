import type { CardShape } from '../../rules/cards/shape';

// Short ways to write a card's shape. Distances are in pixels, and enemies stand about 40 apart.

/** How far from its owner a shape can usually be put. */
const REACH = 280;

export function line(length = 380, width = 48): CardShape {
  return { kind: 'line', length, width };
}

export function cone(length = 210, width = 200): CardShape {
  return { kind: 'cone', length, width };
}

export function circle(radius = 72, reach = REACH): CardShape {
  return { kind: 'circle', radius, reach };
}

export function nova(radius = 120): CardShape {
  return { kind: 'nova', radius };
}

export function charge(length = 240, shove = 70, radius = 52): CardShape {
  return { kind: 'charge', length, shove, radius };
}

export function dash(length = 220, width = 60): CardShape {
  return { kind: 'dash', length, width };
}

export function leap(radius = 80, reach = 240): CardShape {
  return { kind: 'leap', radius, reach };
}

export function blink(reach = 340, radius = 70): CardShape {
  return { kind: 'blink', radius, reach };
}

export function ambush(reach = 320): CardShape {
  return { kind: 'ambush', reach };
}

export function retreat(back = 110, length = 240, width = 48): CardShape {
  return { kind: 'retreat', back, length, width };
}

export function chain(links = 4, hop = 110, reach = REACH): CardShape {
  return { kind: 'chain', links, hop, reach };
}

export function ward(radius = 80, times = 3, reach = REACH): CardShape {
  return { kind: 'ward', radius, times, reach };
}

export function cloud(radius = 76, times = 3, reach = REACH): CardShape {
  return { kind: 'cloud', radius, times, reach };
}

export function trap(radius = 72, seconds = 40, reach = REACH): CardShape {
  return { kind: 'trap', radius, seconds, reach };
}

export function wall(tiles = 3, seconds = 12, hp = 20, reach = REACH): CardShape {
  return { kind: 'wall', tiles, seconds, hp, reach };
}

export function pull(radius = 110, reach = REACH): CardShape {
  return { kind: 'pull', radius, reach };
}

export function push(shove = 100, length = 150, width = 200): CardShape {
  return { kind: 'push', shove, length, width };
}

export function rally(radius = 150): CardShape {
  return { kind: 'rally', radius };
}
