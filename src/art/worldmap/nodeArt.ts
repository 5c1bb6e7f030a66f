import type { FittedModule } from '../../rules/battle/modules/definitions';
import type { NodeType } from '../../rules/expedition/state';
import type { Livery } from '../../rules/hall/definitions';
import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, line, mirrored, rod, scaled, shadow } from '../kit/marks';
import { INK, mix, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { house } from '../props/buildings';
import { flag, skull, treasureChest } from '../props/trinkets';
import { fittedWagonArt } from '../wagon/moduleArt';
import { kindLook } from './kindArt';

export type NodeLook = 'open' | 'visited' | 'locked';

interface Medal {
  colour: string;
  radius: number;
  emblem: () => string;
}

const PLAIN_RADIUS = 26;
const LOCKED_RIM = '#a9b0bb';

function hornedSkull(): string {
  return (
    mirrored(cel('M-8-4Q-20-6-17-21Q-13-12-5-11Z', PALETTE.gold, 1.4)) +
    at(0, 2.5, skull(), 0, 1.95)
  );
}

function crownedSkull(): string {
  return (
    hornedSkull() +
    mirrored(flat(ellipse(5.5, 2.8, 1.7), '#ff3b2e')) +
    cel('M-8-8L-10-18L-4-14L0-21L4-14L10-18L8-8Z', PALETTE.gold, 1.2)
  );
}

function questionMark(): string {
  return (
    cel(
      'M-10-6Q-10-16 0-16T10-7Q10-2 5 1Q3 2 3 6H-3Q-4-1 1-4Q4-6 3-8Q0-12-3-8L-4-5Z',
      '#ffe95c',
      1.5,
    ) + cel(ellipse(0, 12.5, 3.6), '#ffe95c', 1.2)
  );
}

const MEDALS: Readonly<Record<NodeType, Medal>> = {
  start: {
    colour: '#2fa9a0',
    radius: PLAIN_RADIUS,
    emblem: () => at(-8, 15, flag(PALETTE.red), 0, 1.45),
  },
  battle: { ...kindLook('hold'), radius: PLAIN_RADIUS },
  item: { colour: PALETTE.blue, radius: PLAIN_RADIUS, emblem: () => treasureChest() },
  village: {
    colour: '#3fae5a',
    radius: PLAIN_RADIUS,
    emblem: () => at(0, 13, house(PALETTE.red), 0, 0.85),
  },
  event: { colour: PALETTE.violet, radius: PLAIN_RADIUS, emblem: questionMark },
  mid_boss: { colour: '#e8861f', radius: 34, emblem: hornedSkull },
  final_boss: { colour: '#8f1730', radius: 44, emblem: crownedSkull },
};

function medal({ colour, radius, emblem }: Medal, look: NodeLook): Drawing {
  const locked = look === 'locked';
  const rim = locked ? LOCKED_RIM : PALETTE.gold;
  const faces = {
    open: colour,
    visited: mix(colour, PALETTE.paper, 0.3),
    locked: mix(colour, '#4a4650', 0.35),
  };
  const spikes =
    radius > PLAIN_RADIUS ? cel(star(0, 0, radius + 11, radius - 3, 12), PALETTE.iron, 2) : '';
  const coin =
    cel(ellipse(0, 3, radius), shade(rim), 1) +
    cel(ellipse(0, 0, radius), rim, 2) +
    cel(ellipse(0, 0, radius - 5), faces[look], -3);
  const veil = locked ? flat(ellipse(0, 0, radius - 5), '#3a3644', 0.16) : '';
  return centred(
    at(0, radius - 2, shadow(radius + 2, 9)) +
      contour(spikes + coin) +
      scaled(radius / 25, contour(emblem())) +
      veil,
    (radius + 14) * 2,
  );
}

/** A node's medal about its centre. The tick, padlock and arrow are drawn apart, to be laid over it. */
export const nodeArt = memoise((kind: NodeType, look: NodeLook): Drawing =>
  medal(MEDALS[kind], look),
);

/** A battle node's medal, which shows its kind. */
export const battleNodeArt = memoise((kind: string, look: NodeLook): Drawing =>
  medal({ ...kindLook(kind), radius: PLAIN_RADIUS }, look),
);

export function nodeRadius(kind: NodeType): number {
  return MEDALS[kind].radius;
}

/** A medal with room for a stage's number. A boss's is larger and spiked. */
export const stageMedalArt = memoise((look: NodeLook, boss: boolean): Drawing =>
  medal(
    { colour: boss ? '#b5253a' : PALETTE.blue, radius: boss ? 32 : PLAIN_RADIUS, emblem: () => '' },
    look,
  ),
);

export const tickArt = memoise((): Drawing =>
  centred(
    contour(cel(ellipse(0, 0, 10), '#58b72f', 1.6)) + line('M-5 0L-1.5 4L5-4', '#fff', 3),
    26,
  ),
);

export const padlockArt = memoise((): Drawing =>
  centred(
    contour(
      rod('M-3.5-2V-5a3.5 3.5 0 0 1 7 0V-2', PALETTE.steel, 1.4) +
        cel(box(-6, -2.5, 12, 10, 2), '#8792a3', 1.2) +
        flat(ellipse(0, 2.5, 1.3, 2), INK),
    ),
    24,
  ),
);

/** Points down, at a node that can be chosen. */
export const arrowArt = memoise((): Drawing =>
  centred(contour(cel('M-6-12H6V-3H12L0 10L-12-3H-6Z', PALETTE.gold, 2)), 30),
);

/** The party's place: its origin goes on the node's centre. */
export const wagonMarkerArt = memoise(
  (modules: readonly FittedModule[], livery: Livery): Drawing => {
    const plinth =
      cel(ellipse(0, 4, 46, 19), shade(PALETTE.gold), 1, '', { outline: 2.4 }) +
      cel(ellipse(0, 0, 46, 19), PALETTE.gold, 2, '', { outline: 2 }) +
      cel(ellipse(0, 0, 39, 14), PALETTE.cobble, -2);
    return standing(
      at(0, 14, plinth + at(0, -29, fittedWagonArt(modules, livery).markup, 0, 0.76)),
      74,
      96,
      40,
    );
  },
);

export const starArt = memoise((filled: boolean): Drawing => {
  const outline = star(0, 1, 13, 6.6, 5);
  return centred(
    contour(filled ? cel(outline, PALETTE.gold, 2) : cel(outline, '#6b5a55', -1.6)),
    30,
  );
});

export const skullArt = memoise((): Drawing => centred(contour(scaled(1.7, skull())), 30));
