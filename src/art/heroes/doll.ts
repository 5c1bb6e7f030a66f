import { at, cel, contour, flat, glow, line, rod } from '../kit/marks';
import { INK, shade } from '../kit/palette';
import { ellipse, polyline, star } from '../kit/paths';
import type { Outfit } from './outfit';
import type { DollPose } from './poses';
import type { Race } from './races';

const HEAD = 'M-11-1C-11-8-6-11 0-11S11-8 11-1C11.5 6 7 9.5 1.5 9.5S-11 6-11-1Z';
const CROSSED_EYES = line('M-1-.7l4 4m0-4l-4 4M5.8-.5l3.4 3.6m0-3.6l-3.4 3.6', INK, 1.3);
const STEP_HEIGHT = 2.5;

/** A booted leg hanging 8 pixels from its hip. */
export function leg(colour: string): string {
  return cel('M-2.5-1H2.5V4Q5.5 4.5 5.5 7.5H-2.8Z', colour, 1.2);
}

/** Height of the head's centre above the ground. */
export function headHeight(race: Race): number {
  return 19.5 * race.tall + 8.5;
}

export function footRadius(race: Race): number {
  return Math.round(12 * race.wide);
}

function head(race: Race, outfit: Outfit, fallen: boolean): string {
  return (
    cel(HEAD, race.skin, 1.6, '', { dark: shade(race.skin, 0.18) }) +
    (outfit.onSkin ?? '') +
    (outfit.hidesHair ? '' : race.hair) +
    (fallen ? CROSSED_EYES : race.eyes) +
    race.mouth +
    outfit.hat +
    race.overHat +
    (outfit.overHead ?? '')
  );
}

function upperBody(race: Race, outfit: Outfit, pose: DollPose): string {
  const { legs = 0, lean = 0, hand = [0, 0], turn = 0, pull = 0 } = pose;
  const built = (part: string): string => at(0, 0, part, 0, race.wide, race.tall);
  const fist = (x: number, y: number): string => cel(ellipse(x, y, 2.5), race.skin, 0.9);
  const sleeve = outfit.sleeve ?? race.skin;
  const shoulderY = -16 * race.tall;
  const handX = 6 + 6.5 * race.wide + (outfit.reach ?? 0) + hand[0];
  const handY = shoulderY + 4 + hand[1];
  const offX = -7.5 * race.wide - legs / 22;
  const offY = shoulderY + 5.5;
  return (
    built((race.back ?? '') + (outfit.back ?? '')) +
    at(0, -headHeight(race), race.backHair ?? '') +
    at(0, -headHeight(race), outfit.crest ?? '', -lean / 3) +
    rod(
      polyline([
        [4 * race.wide, shoulderY],
        [handX, handY],
      ]),
      shade(sleeve, 0.15),
      3.4,
    ) +
    at(7 * race.wide, shoulderY - 1, outfit.shoulder ?? '', 0, -0.85) +
    built(outfit.body) +
    rod(
      polyline([
        [-5 * race.wide, shoulderY - 1],
        [offX, offY],
      ]),
      sleeve,
      3.6,
    ) +
    fist(offX, offY) +
    at(-7 * race.wide, shoulderY - 1.5, outfit.shoulder ?? '') +
    at(0, -headHeight(race), head(race, outfit, pose.fall !== undefined), -lean / 3) +
    at(offX, offY + (outfit.shoulder ? 2 : 0), outfit.offHand ?? '') +
    at(handX, handY, outfit.weapon(pull), outfit.grip + turn) +
    fist(handX, handY)
  );
}

function strikeEffect({ attack, spell = 'magic' }: Outfit): string {
  switch (attack) {
    case 'swing':
      return flat('M10-50Q46-42 39-4Q35-34 10-50Z', '#fff', 0.92);
    case 'shoot':
      return line('M27-15h12M26-20l8-2M26-10l8 2', '#fff', 1.5);
    case 'cast':
      return glow(35, -26, 15, spell) + flat(star(35, -26, 11, 2.6, 4), '#fff');
    case 'stab':
    case 'thrust':
      return flat('M22-22L46-19L24-19ZM24-5L45-8L24-7.5Z', '#fff');
  }
}

export function doll(race: Race, outfit: Outfit, pose: DollPose, scale = 1): string {
  const { legs = 0, lifted, bob = 0, lean = 0, fall = 0 } = pose;
  const { onBoot = '' } = outfit;
  const farLeg = at(
    3,
    -8 - (lifted === 'far' ? STEP_HEIGHT : 0),
    leg(shade(outfit.boot, 0.15)) + onBoot,
    -legs,
  );
  const nearLeg = at(
    -3.5,
    -8 - (lifted === 'near' ? STEP_HEIGHT : 0),
    leg(outfit.boot) + onBoot,
    legs,
  );
  const upright =
    at(0, 0, farLeg + nearLeg, 0, race.wide, race.tall) +
    at(0, bob - 6, at(0, 6, upperBody(race, outfit, pose)), lean);
  // The feet slide forward as the doll falls on its back, so that the body lies over its origin.
  const placed = at(18 * fall, -8 * fall, upright, -86 * fall);
  return (
    contour(at(0, 0, placed, 0, scale)) +
    (pose.strikes ? at(0, 0, strikeEffect(outfit), 0, scale) : '')
  );
}
