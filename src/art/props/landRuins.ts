import type { Land } from '../../rules/battle/fieldMap';
import { memoise } from '../kit/drawing';
import { at, cel, contour, flat, inked, line, scaled, shadow } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { windmill } from './buildings';
import { archway, bricks, turret } from './masonry';
import { SNOW } from './plants';
import { ICE } from './stones';

/** What was built, or buried, in a land. All of it blocks. */
export interface LandRuins {
  /** Each fills its tile, so that a row of them is one wall. */
  walls: readonly string[];
  pillars: readonly string[];
  graves: readonly string[];
  landmarks: readonly string[];
}

function wall(height: number, stone: string, growth: string): string {
  const courses = bricks(17, 7 - height, Math.ceil(height / 7), stone, 0);
  const patch = flat(
    ellipse(height - 20, -height - 9, 11, 6) + ellipse(height - 12, -height - 18, 7, 5),
    growth,
  );
  return (
    shadow(19, 6, 2) +
    contour(
      cel(box(-16, -height - 1, 32, height + 1, 1), shade(stone, 0.16), 1, courses) +
        cel(box(-16, -height - 26, 32, 26, 2), light(stone, 0.14), 1.2, patch),
    )
  );
}

function column(height: number, stone: string): string {
  const shaft = `M-9-5V${-height}l5-5 4 4 5-7 4 6V-5Q0 0-9-5Z`;
  const flutes = line(`M-3.5-3V${-height - 9}M3.5-3V${-height - 9}`, shade(stone, 0.3), 1);
  return (
    shadow(17, 6) +
    contour(cel(box(-13, -9, 26, 11, 2), shade(stone, 0.1)) + cel(shaft, stone, 2.4, flutes))
  );
}

function standingStone(height: number, stone: string): string {
  const outline = `M-12 1L-14 ${-height * 0.55}L-7 ${-height}L8 ${4 - height}L14 ${-height * 0.4}L11 2Z`;
  const snow = flat(`M-16 ${-height - 2}h32v13q-6 5-11 0t-11 1t-10-2Z`, SNOW);
  const rune = line(`M-1 ${-height * 0.62}v17m0-13l6 4-6 4`, ICE, 2);
  return shadow(17, 6) + contour(cel(outline, stone, 3, snow + rune));
}

function rib(height: number): string {
  const outline = `M-11 1Q-22 ${-height * 0.6} 13 ${-height}Q-6 ${-height * 0.55} 4 1Q-3 5-11 1Z`;
  return shadow(14, 5) + contour(cel(outline, PALETTE.bone, 2.4));
}

function headstone(stone: string, lean: number): string {
  const words = line('M-4-16h8M-5-11h10M-3-6h6', shade(stone, 0.45), 1.2);
  return shadow(13, 5) + contour(at(0, 0, cel(archway(10, 26), stone, 2.2, words), lean));
}

function dragonSkull(): string {
  const horn = cel('M-22-44Q-44-52-50-78Q-28-62-6-56Z', shade(PALETTE.bone, 0.14), 2);
  const head = 'M-40-4Q-48-40-18-54Q6-60 18-40L50-28Q58-18 52-8L-8-6Q-22 6-40-4Z';
  const hollows =
    flat('M-14-40Q0-46 6-30Q-6-22-14-40Z' + ellipse(43, -22, 3.5, 2.5), INK) +
    line('M-26-48l5 12-6 8', shade(PALETTE.bone, 0.4), 1.2);
  const teeth = [2, 14, 26, 38].map((x) => inked(`M${x}-9l4 13 5-13Z`, '#fff')).join('');
  return (
    shadow(54, 13, 4) +
    contour(at(16, -4, horn) + teeth + cel(head, PALETTE.bone, 4, hollows) + horn)
  );
}

function ruinsOf(stone: string, growth: string): Pick<LandRuins, 'walls' | 'graves'> {
  return {
    walls: [13, 18, 22, 25].map((height) => wall(height, stone, growth)),
    graves: [-7, 0, 5].map((lean) => headstone(stone, lean)),
  };
}

const RUINS_BY_LAND: Readonly<Record<Land, () => LandRuins>> = {
  forest: () => ({
    ...ruinsOf('#bdb5a2', '#7fb83e'),
    pillars: [20, 36, 50].map((height) => column(height, '#d6cfba')),
    landmarks: [scaled(1.5, windmill())],
  }),
  frost: () => ({
    ...ruinsOf('#8a93b2', SNOW),
    pillars: [44, 52, 60].map((height) => standingStone(height, '#737c9e')),
    landmarks: [
      shadow(42, 13, 4) +
        contour(
          at(22, 2, turret(26, 13, '#7a7fa0', SNOW)) + at(-8, 4, turret(54, 21, '#8a93b2', SNOW)),
        ),
    ],
  }),
  ash: () => ({
    ...ruinsOf('#5d5070', '#7a6a88'),
    pillars: [48, 56, 62].map(rib),
    landmarks: [scaled(1.2, dragonSkull())],
  }),
};

export const landRuins = memoise((land: Land): LandRuins => RUINS_BY_LAND[land]());
