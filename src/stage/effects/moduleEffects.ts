import { PALETTE } from '../../art/kit/palette';
import { shotArt } from '../../art/effects/shotArt';
import type { Drawing } from '../../art/kit/drawing';
import {
  flyingBoltArt,
  flyingFalconArt,
  middleOfModule,
  moduleIcon,
} from '../../art/wagon/moduleArt';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { FieldScene } from '../../scene/field';
import type { SceneEventOf } from '../../scene/fieldEvents';
import { beam, BIG_PUFF, BIG_SPARK, shockwave } from './looks';
import { drifting, fadeLate, type Look, type ParticlePool } from './particles';

/** One act of a module, in world pixels. */
interface Act {
  readonly pool: ParticlePool;
  readonly module: Pixel;
  readonly wagon: Pixel;
  readonly target: Pixel;
  readonly icon: Drawing;
}

/** In milliseconds. */
const QUICK = 260;
const SLOW = 600;
const ECHO = 140;

const CHEST_HEIGHT = 20;
const BOLT_FLIGHT = 380;
const LIGHTNING_BENDS = 7;
const ROPE = '#e3c48a';

/** A thing in flight, on an arc `lift` pixels high, that points the way it goes. */
function flying(drawing: Drawing, to: Pixel, lift: number): Look {
  return (brush, x, y, share) => {
    const across = to.x - x;
    const down = to.y - y;
    const heading = Math.atan2(down - 4 * lift * (1 - 2 * share), across);
    const height = 4 * lift * share * (1 - share);
    brush.transformed(drawing, x + across * share, y + down * share - height, 1.3, heading);
  };
}

/** Out to a point and back again, the right way up. */
function swooping(drawing: Drawing, to: Pixel): Look {
  return (brush, x, y, share) => {
    const out = Math.sin(Math.PI * Math.sqrt(share));
    const isOutbound = share < 0.25;
    const isHeadingRight = isOutbound ? to.x > x : to.x <= x;
    brush.sprite(drawing, x + (to.x - x) * out, y + (to.y - y) * out, isHeadingRight ? 1 : -1);
  };
}

function lightning(to: Pixel): Look {
  return (brush, x, y, share) =>
    brush.inWorld((context) => {
      context.globalAlpha = 1 - share * share;
      context.lineJoin = 'round';
      context.beginPath();
      context.moveTo(x, y);
      for (let bend = 1; bend <= LIGHTNING_BENDS; bend += 1) {
        const along = bend / LIGHTNING_BENDS;
        const jag =
          bend === LIGHTNING_BENDS ? 0 : 16 * Math.sin(bend * 2.4 + Math.floor(share * 5));
        context.lineTo(x + (to.x - x) * along + jag / 2, y + (to.y - y) * along + jag);
      }
      context.strokeStyle = PALETTE.magic;
      context.lineWidth = 8;
      context.stroke();
      context.strokeStyle = '#fff';
      context.lineWidth = 3;
      context.stroke();
    });
}

/** A ring that closes in on a point. */
function closing(radius: number, colour: string): Look {
  const ring = shockwave(radius, colour);
  return (brush, x, y, share) => ring(brush, x, y, 0.6 * (1 - share));
}

/** The module's own picture, tossed to whoever it serves. */
function tossed(icon: Drawing, to: Pixel): Look {
  return (brush, x, y, share) => {
    const flown = Math.min(1, share * 2.5);
    fadeLate(brush, share);
    const height = 160 * flown * (1 - flown) + 62 * flown;
    brush.transformed(icon, x + (to.x - x) * flown, y + (to.y - y) * flown - height, 0.7);
  };
}

function serve({ pool, module, target, icon }: Act): void {
  pool.spawn(tossed(icon, target), module, 2 * SLOW);
  pool.spawn(shockwave(40, PALETTE.gold), target, SLOW, QUICK);
}

function ripple({ pool, wagon }: Act, radius: number, colour: string): void {
  for (const delay of [0, ECHO]) pool.spawn(shockwave(radius, colour), wagon, SLOW, delay);
}

function atChest({ x, y }: Pixel): Pixel {
  return { x, y: y - CHEST_HEIGHT };
}

/** What is seen beyond the module's own recoil. One with no entry shows its picture. */
const SHOWS: Readonly<Record<string, (act: Act) => void>> = {
  ballista({ pool, module, wagon, target }) {
    const stretch = BOLT_FLIGHT / Math.max(1, Math.hypot(target.x - wagon.x, target.y - wagon.y));
    const end = atChest({
      x: wagon.x + (target.x - wagon.x) * stretch,
      y: wagon.y + (target.y - wagon.y) * stretch,
    });
    pool.spawn(flying(flyingBoltArt(), end, 0), module, QUICK + ECHO);
  },
  mortar: ({ pool, module, target }) =>
    pool.spawn(flying(shotArt('shell'), target, 110), module, SLOW),
  storm_rod({ pool, module, target }) {
    pool.spawn(lightning(atChest(target)), module, SLOW);
    pool.spawn(shockwave(56, PALETTE.magic), target, SLOW);
  },
  falcon_roost: ({ pool, module, target }) =>
    pool.spawn(swooping(flyingFalconArt(), atChest(target)), module, SLOW),
  bell(act) {
    serve(act);
    for (const delay of [0, ECHO])
      act.pool.spawn(closing(170, PALETTE.gold), act.target, SLOW, delay);
  },
  lantern: (act) => ripple(act, 192, '#fff3b0'),
  scythe_wheels: ({ pool, wagon }) => pool.spawn(shockwave(112, '#fff'), wagon, QUICK),
  boiler(act) {
    ripple(act, 170, '#fff');
    for (let puff = 0; puff < 8; puff += 1) {
      const angle = (puff * Math.PI) / 4;
      const at = { x: act.wagon.x + 100 * Math.cos(angle), y: act.wagon.y + 90 * Math.sin(angle) };
      act.pool.spawn(BIG_PUFF, at, SLOW);
    }
  },
  ram({ pool, module, target }) {
    pool.spawn(beam(atChest(target), PALETTE.steel), module, QUICK);
    pool.spawn(BIG_SPARK, atChest(target), QUICK);
    pool.spawn(BIG_PUFF, target, SLOW);
  },
  winch: ({ pool, module, target }) => pool.spawn(beam(atChest(target), ROPE), module, SLOW),
  cook_pot: serve,
  war_banner: serve,
  bunks: serve,
};

function showPicture({ pool, module, icon }: Act): void {
  pool.spawn(
    drifting(() => icon, 44, 0.5, 0.8),
    module,
    2 * SLOW,
  );
}

export function showModuleAct(
  scene: FieldScene,
  pool: ParticlePool,
  { moduleId, at }: SceneEventOf<'moduleActed'>,
): void {
  const fitted = scene.modules?.().find(({ module_id }) => module_id === moduleId);
  if (!fitted) return;
  const wagon = pixelOf(scene.state.base);
  const middle = middleOfModule(moduleId);
  const module = { x: wagon.x + middle.x, y: wagon.y + middle.y };
  const show = SHOWS[moduleId] ?? showPicture;
  show({ pool, module, wagon, target: pixelOf(at), icon: moduleIcon(fitted) });
}

/** A streak from where an enemy was to where it has been dragged. */
export function showDrag(
  scene: FieldScene,
  pool: ParticlePool,
  event: SceneEventOf<'dragged'>,
): void {
  const unit = scene.units.get(event.unitId);
  if (unit) pool.spawn(beam(pixelOf(unit), ROPE), pixelOf(event.from), SLOW);
}
