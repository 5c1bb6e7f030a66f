import { artFor, type Drawing } from '../../kit/drawing';
import { at, contour, flat, inked, line, scaled } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { between, box, ellipse, polyline, puff, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { appearanceOf, memoiseByLook, type Appearance } from '../appearance';
import { dollParts } from '../dollParts';
import { dressed } from '../gear/dressed';
import { ERMINE, regaliaOf } from '../gear/regalia';
import { wornArmour } from '../gear/wornArmour';
import type { HeroLook } from '../heroFigure';
import type { Outfit } from '../outfit';
import type { Race } from '../races';
import { COSTUMES, type Costume } from './costumes';
import { dressedCostume, onTorso } from './dressedCostume';
import { FEATURES, head, onHead, type Features } from './heads';
import { enlarged, solid, thickRod } from './parts';
import { POSES, type CloseUpPose, type HeroPoseName, type Limb } from './poses';

const BOUNDS = { x: -190, y: -350, width: 490, height: 380 };
const KEPT_DRAWINGS = 30;
/** How many times the doll's size its weapons, and what it wears on its back, are drawn. */
const WEAPON_SCALE = 4.1;
const BACK_SCALE = 4.6;
/** The outline filter is tuned for figures this many times smaller. */
const CONTOUR_SCALE = 2.2;

interface Model {
  race: Race;
  features: Features;
  outfit: Outfit;
  costume: Costume;
  appearance: Appearance;
}

/** Where a dwarf's joint is on this race. Hands move in less, to keep a weapon off the face. */
function jointOf({ wide, tall }: Features, [x, y]: Point): Point {
  return [x * (Math.abs(x) > 50 ? (1 + wide) / 2 : wide), y * tall];
}

function leg(
  { features, costume, outfit }: Model,
  hip: Point,
  limb: Limb,
  turn: number,
  facing: number,
): string {
  const { boot, hose, trim } = costume.garb;
  const { wide } = features;
  const knee = jointOf(features, limb[0]);
  const ankle: Point = [jointOf(features, limb[1])[0], limb[1][1]];
  const sole = flat(box(-16, 10, 46, 5), shade(boot, 0.55));
  const toe = inked('M14-8Q9 4 13 16H34V-8Z', trim, 1.6);
  const foot =
    solid('M-14-6H12Q28-2 28 14H-15Z', boot, 4, toe + sole) +
    at(0, -23.5, enlarged(outfit.onBoot ?? '', 5));
  return (
    thickRod(polyline([jointOf(features, hip), knee]), hose, 25 * wide) +
    thickRod(polyline([knee, ankle]), boot, 23 * wide) +
    solid(ellipse(...knee, 11 * wide, 8), trim, 2.5) +
    at(...ankle, foot, turn, facing * wide, 1)
  );
}

function arm({ race, features, costume }: Model, shoulder: Point, limb: Limb): string {
  const { sleeve = race.skin, glove = sleeve } = costume.garb;
  const elbow = jointOf(features, limb[0]);
  const wrist = between(elbow, jointOf(features, limb[1]), 0.7);
  return (
    thickRod(polyline([jointOf(features, shoulder), elbow]), sleeve, 20 * features.wide) +
    thickRod(polyline([elbow, wrist]), glove, 22 * features.wide)
  );
}

function fist({ race, features, costume }: Model): string {
  const fingers = line('M2-5H13M2 1H13M2 7H13', INK, 1.4);
  const hand = solid(box(-12, -12, 25, 24, 8), costume.garb.glove ?? race.skin, 3, fingers);
  return scaled((1 + features.wide) / 2, hand);
}

function cape(colour: string, wind: number, isGrand: boolean): string {
  const cloth =
    'M-34 0Q-80 30-104 92L-88 88L-84 104L-64 94L-54 110L-40 98L-20 108Q20 100 46 84L34 0Z';
  const folds =
    flat('M-36 14Q-62 50-64 94L-54 110Q-54 56-36 14Z', shade(colour, 0.5), 0.6) +
    flat('M-20 10L-40 98L-20 108L50 90L34 0Z', shade(colour, 0.5), 0.75);
  const hem = line('M-104 92L-88 88L-84 104L-64 94L-54 110L-40 98L-20 108', PALETTE.gold, 14);
  const width = (isGrand ? 1.15 : 0.9) + wind / 110;
  return at(-6, -122, solid(cloth, colour, 5, folds + (isGrand ? hem : '')), wind, width, 1.02);
}

/** Cape, quiver or scarf, wings and tail, and long hair. */
function behind(model: Model, pose: CloseUpPose): string {
  const { race, features, outfit, costume, appearance } = model;
  const { raceId, outfitId, rank, armour } = appearance;
  const { wide, tall } = features;
  // A cape has a close-up of its own, which takes the place of the doll's.
  const hasOwnCape = artFor(COSTUMES, 'close-up', outfitId).cape !== undefined;
  const [, { back = '' }] = dollParts(raceId, outfitId);
  const worn = hasOwnCape ? '' : at(0, -26, enlarged(back, BACK_SCALE));
  const cloth = costume.cape ? cape(costume.cape, pose.wind, rank === 'champion') : '';
  const cloak = armour ? onTorso(wornArmour(armour, race.skin).cloak ?? '') : '';
  return (
    at(0, 0, cloth + worn + cloak, 0, (1 + wide) / 2, tall) +
    at(-8, -40, enlarged(race.back ?? '', BACK_SCALE)) +
    at(2, -122 * tall - 26, onHead(race.backHair) + onHead(outfit.crest), pose.nod)
  );
}

function upperBody(model: Model, pose: CloseUpPose): string {
  const { race, features, outfit, costume, appearance } = model;
  const { rank } = appearance;
  const { wide, tall } = features;
  const { pauldron, torso } = costume.garb;
  const weapon = costume.weapon ?? enlarged(outfit.weapon(pose.pull ?? 0), WEAPON_SCALE);
  // A warrior's other hand is behind a shield.
  const offFist = appearance.outfitId === 'warrior' ? '' : fist(model);
  const offHand = costume.offHand ?? enlarged(outfit.offHand ?? '', WEAPON_SCALE * 0.9) + offFist;
  const hat = costume.hat && costume.hat + onHead(regaliaOf(appearance)?.badge);
  const face = head({ race, features, outfit, hat, rank }, pose.mood);
  const mantle = rank === 'champion' ? solid(puff(-4, -128, 62, 20, seeded(3), 13), ERMINE, 5) : '';
  return (
    at(0, 0, mantle, 0, (1 + wide) / 2, tall) +
    arm(model, [40, -110], pose.weaponArm) +
    at(...jointOf(features, [44, -114]), pauldron, 0, -0.9 * wide) +
    at(0, 0, torso, 0, wide, tall) +
    arm(model, [-42, -110], pose.offArm) +
    at(...jointOf(features, [-45, -113]), pauldron, 0, wide) +
    at(2, -122 * tall - 26, face, pose.nod) +
    at(...jointOf(features, pose.offArm[1]), offHand, -8) +
    at(...jointOf(features, pose.weaponArm[1]), weapon + fist(model), pose.weaponTurn)
  );
}

function modelOf(appearance: Appearance): Model {
  const [race, outfit] = dressed(appearance);
  const features = artFor(FEATURES, 'race', appearance.raceId);
  return { race, outfit, features, appearance, costume: dressedCostume(appearance, race.skin) };
}

/** A jointed hero about 230 high, facing right, with its origin on the ground. */
export const heroCloseUp = memoiseByLook(KEPT_DRAWINGS, (look, poseName: HeroPoseName): Drawing => {
  const model = modelOf(appearanceOf(look));
  const pose = POSES[model.outfit.attack][poseName];
  const hips = 50 * model.features.tall;
  const fromHips = (markup: string): string => at(0, -hips, at(0, hips, markup), pose.lean);
  const [nearTurn, farTurn] = pose.footTurns;
  const figure =
    fromHips(behind(model, pose)) +
    leg(model, [20, -48], pose.farLeg, farTurn, 1) +
    leg(model, [-20, -48], pose.nearLeg, nearTurn, nearTurn ? 1 : -1) +
    fromHips(upperBody(model, pose));
  const markup = scaled(CONTOUR_SCALE, contour(scaled(1 / CONTOUR_SCALE, figure)));
  return { markup, bounds: BOUNDS };
});

export interface BlowStyle {
  readonly kind: 'melee' | 'arrow' | 'spell';
  readonly colour: string;
}

/** Blows are the calling's, whatever weapon is held. */
export function blowStyleOf(look: HeroLook): BlowStyle {
  const outfitId = look.job_id ?? look.class_id;
  const [, outfit] = dollParts(look.race_id, outfitId);
  const costume = artFor(COSTUMES, 'close-up', outfitId);
  const ranged = outfit.attack === 'shoot' ? 'arrow' : outfit.attack === 'cast' && 'spell';
  return { kind: ranged || 'melee', colour: costume.flash };
}
