import { PLAIN_LIVERY } from '../../content/hall/liveries';
import type { FittedModule } from '../../rules/battle/modules/definitions';
import type { Livery } from '../../rules/hall/definitions';
import { artFor, memoise, standing, type Drawing } from '../kit/drawing';
import { at, contour, flat, inked, line } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { CHASSIS_MODULES } from './chassisModules';
import type { Fitting } from './fitting';
import { MAST_MODULES } from './mastModules';
import { bolt, flyingFalcon, ROOF_MODULES } from './roofModules';
import { TAIL_MODULES } from './tailModules';
import { paintedWagonArt } from './wagonSprites';

const FITTINGS = { ...ROOF_MODULES, ...MAST_MODULES, ...TAIL_MODULES, ...CHASSIS_MODULES };

const TRIMS = [PALETTE.wood, PALETTE.steel, PALETTE.gold];
const SIZES = [0.95, 1.08, 1.2];

/** How far the ground under the wagon is below the centre of its square. */
const GROUND = 46;

function fittingOf(moduleId: string): Fitting {
  return artFor(FITTINGS, 'module', moduleId);
}

function markupOf(moduleId: string, level: number, isActing: boolean): string {
  return fittingOf(moduleId).draw({ level, trim: TRIMS[level - 1] ?? PALETTE.gold, isActing });
}

/** Masts and tailboards stand behind the wagon's canopy. */
export function isBehindWagon(moduleId: string): boolean {
  return moduleId in MAST_MODULES || moduleId in TAIL_MODULES;
}

/** The middle of a module, from the centre of the wagon's square. */
export function middleOfModule(moduleId: string): { x: number; y: number } {
  const { foot, frame } = fittingOf(moduleId);
  return { x: foot[0] + frame[0], y: GROUND + foot[1] + frame[1] };
}

/** A module in its place on the wagon, with the same origin as `wagonArt`. */
export const mountedArt = memoise((moduleId: string, level: number, isActing: boolean): Drawing => {
  const { foot, keepsSize } = fittingOf(moduleId);
  const size = keepsSize ? 1 : SIZES[level - 1];
  const { x, y } = middleOfModule(moduleId);
  return {
    markup: at(foot[0], GROUND + foot[1], markupOf(moduleId, level, isActing), 0, size),
    bounds: { x: x - 48, y: y - 56, width: keepsSize ? 128 : 96, height: 112 },
  };
});

const iconOf = memoise((moduleId: string, level: number): Drawing => {
  const [x, y, side] = fittingOf(moduleId).frame;
  return {
    markup: markupOf(moduleId, level, false),
    bounds: { x: x - side / 2, y: y - side / 2, width: side, height: side },
  };
});

export function moduleIcon({ module_id, level }: FittedModule): Drawing {
  return iconOf(module_id, level);
}

/** The wagon with its modules on, and the same origin as `wagonArt`. */
export const fittedWagonArt = memoise(
  (modules: readonly FittedModule[], livery: Livery = PLAIN_LIVERY): Drawing => {
    const bare = paintedWagonArt(livery);
    if (modules.length === 0) return bare;
    const layer = (isBehind: boolean): string =>
      modules
        .filter(({ module_id }) => isBehindWagon(module_id) === isBehind)
        .map(({ module_id, level }) => mountedArt(module_id, level, false).markup)
        .join('');
    return standing(layer(true) + bare.markup + layer(false), 96, 104, 62);
  },
);

const POST_PULSE = [0, 1, 2, 1];

/** The ring in which a hero stands to work a module. Its frames loop. */
export const postFrames = memoise((): Drawing[] =>
  POST_PULSE.map((pulse) => {
    const ring = ellipse(0, 0, 19 + pulse, 10 + pulse / 2);
    const boots = inked(ellipse(-4.5, 0, 2.8, 4.4) + ellipse(4.5, 0, 2.8, 4.4), PALETTE.bone, 0.6);
    return standing(
      flat(ring, PALETTE.gold, 0.4) +
        contour(line(ring, PALETTE.gold, 2.6, 'stroke-dasharray="7 6"')) +
        boots,
      26,
      15,
      15,
    );
  }),
);

export const flyingBoltArt = memoise((): Drawing => standing(contour(bolt()), 46, 10, 10));

export const flyingFalconArt = memoise((): Drawing =>
  standing(contour(flyingFalcon()), 26, 29, 11),
);
