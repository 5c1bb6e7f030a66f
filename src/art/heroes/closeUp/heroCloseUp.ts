import { artFor, memoise, type Drawing } from '../../kit/drawing';
import { at, contour, flat, inked, line, scaled } from '../../kit/marks';
import { INK, shade } from '../../kit/palette';
import { between, box, ellipse, polyline, type Point } from '../../kit/paths';
import { dollParts, type HeroLook } from '../heroFigure';
import type { Outfit } from '../outfit';
import type { Race } from '../races';
import { COSTUMES, type Costume } from './costumes';
import { FEATURES, head, onHead, type Features } from './heads';
import { enlarged, solid, thickRod } from './parts';
import { POSES, type CloseUpPose, type HeroPoseName, type Limb } from './poses';

const BOUNDS = { x: -170, y: -320, width: 440, height: 340 };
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
}

/** Where a dwarf's joint is on this race. Hands move in less, to keep a weapon off the face. */
function jointOf({ wide, tall }: Features, [x, y]: Point): Point {
  return [x * (Math.abs(x) > 50 ? (1 + wide) / 2 : wide), y * tall];
}

function leg(
  { features, costume }: Model,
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
  return (
    thickRod(polyline([jointOf(features, hip), knee]), hose, 25 * wide) +
    thickRod(polyline([knee, ankle]), boot, 23 * wide) +
    at(...ankle, solid('M-14-6H12Q28-2 28 14H-15Z', boot, 4, toe + sole), turn, facing * wide, 1) +
    solid(ellipse(...knee, 11 * wide, 8), trim, 2.5)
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

function cape(colour: string, wind: number): string {
  const cloth =
    'M-34 0Q-80 30-104 92L-88 88L-84 104L-64 94L-54 110L-40 98L-20 108Q20 100 46 84L34 0Z';
  const folds =
    flat('M-36 14Q-62 50-64 94L-54 110Q-54 56-36 14Z', shade(colour, 0.5), 0.6) +
    flat('M-20 10L-40 98L-20 108L50 90L34 0Z', shade(colour, 0.5), 0.75);
  return at(-6, -122, solid(cloth, colour, 5, folds), wind, 0.9 + wind / 110, 1.02);
}

/** Cape, quiver or scarf, wings and tail, and long hair. */
function behind({ race, features, outfit, costume }: Model, pose: CloseUpPose): string {
  const { wide, tall } = features;
  const worn = costume.cape ? '' : at(0, -26, enlarged(outfit.back ?? '', BACK_SCALE));
  const cloth = costume.cape ? cape(costume.cape, pose.wind) : '';
  return (
    at(0, 0, cloth + worn, 0, (1 + wide) / 2, tall) +
    at(-8, -40, enlarged(race.back ?? '', BACK_SCALE)) +
    at(2, -122 * tall - 26, onHead(race.backHair), pose.nod)
  );
}

function upperBody(model: Model, pose: CloseUpPose): string {
  const { race, features, outfit, costume } = model;
  const { wide, tall } = features;
  const { pauldron, torso } = costume.garb;
  const weapon = costume.weapon ?? enlarged(outfit.weapon(pose.pull ?? 0), WEAPON_SCALE);
  const offHand =
    costume.offHand ?? enlarged(outfit.offHand ?? '', WEAPON_SCALE * 0.9) + fist(model);
  const face = head({ race, features, outfit, hat: costume.hat }, pose.mood);
  return (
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

function modelOf(raceId: string, outfitId: string): Model {
  const [race, outfit] = dollParts(raceId, outfitId);
  const features = artFor(FEATURES, 'race', raceId);
  return { race, outfit, features, costume: artFor(COSTUMES, 'close-up', outfitId) };
}

const draw = memoise((raceId: string, outfitId: string, poseName: HeroPoseName): Drawing => {
  const model = modelOf(raceId, outfitId);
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

/** A jointed hero about 230 high, facing right, with its origin on the ground. */
export function heroCloseUp(look: HeroLook, pose: HeroPoseName): Drawing {
  return draw(look.race_id, look.job_id ?? look.class_id, pose);
}

export interface BlowStyle {
  readonly kind: 'melee' | 'arrow' | 'spell';
  readonly colour: string;
}

export function blowStyleOf(look: HeroLook): BlowStyle {
  const { outfit, costume } = modelOf(look.race_id, look.job_id ?? look.class_id);
  const ranged = outfit.attack === 'shoot' ? 'arrow' : outfit.attack === 'cast' && 'spell';
  return { kind: ranged || 'melee', colour: costume.flash };
}
