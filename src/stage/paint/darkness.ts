import { eyesArt } from '../../art/errands/nightMarks';
import { mix } from '../../art/kit/palette';
import { pixelOf } from '../../play/battle/camera';
import type { Darkness, Light } from '../../rules/battle/kinds/battleKind';
import type { Mark } from '../../rules/battle/mark';
import { toPixels } from '../../rules/core/geometry';
import { newCanvas } from '../sprites/canvas';
import { figureOf } from '../sprites/looks';
import type { Frame } from './frame';
import { paintReach } from './marks';

/** The dark is painted this many pixels wide and stretched, which is cheap and softens its edges. */
const VEIL_WIDTH = 256;
const MIDNIGHT = { colour: '#090c3e', opacity: 0.79 };
const DAYBREAK = { colour: '#8a3f6e', opacity: 0.4 };
/** A pool fades out to this multiple of its radius, and is half dark at the radius itself. */
const FRINGE = 1.12;
const POOL_SIZE = 96;
/** So that a cold brazier can be found. In pixels. */
const GLIMMER = 48;
const EYE_HEIGHT = 0.72;
const BLINK = { every: 80, ticks: 4 };

type Stops = readonly (readonly [offset: number, colour: string])[];

const CLEARING: Stops = [
  [0.35, '#000'],
  [0.76, '#000000c4'],
  [0.9, '#00000066'],
  [1, '#0000'],
];
const FIRELIGHT: Stops = [
  [0, '#ffb84a33'],
  [0.6, '#ff962e2e'],
  [0.85, '#ff6a2e21'],
  [1, '#ff6a2e00'],
];

function poolOf(stops: Stops): OffscreenCanvas {
  const context = newCanvas(POOL_SIZE, POOL_SIZE);
  const half = POOL_SIZE / 2;
  const gradient = context.createRadialGradient(half, half, 0, half, half, half);
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, POOL_SIZE, POOL_SIZE);
  return context.canvas;
}

/** Night over the field, with pools of firelight and the eyes of whatever is outside them. */
export class NightPainter {
  readonly #veil = newCanvas(1, 1);
  readonly #clearing = poolOf(CLEARING);
  readonly #firelight = poolOf(FIRELIGHT);

  paint(frame: Frame, darkness: Darkness, marks: readonly Mark[]): void {
    const { context } = frame.brush;
    const { width, height } = context.canvas;
    this.#fill(darkness, Math.ceil((VEIL_WIDTH * height) / width));
    frame.brush.inWorld((world) => {
      const shrink = new DOMMatrix().scale(VEIL_WIDTH / width, this.#veil.canvas.height / height);
      this.#veil.setTransform(shrink.multiply(world.getTransform()));
    });
    this.#veil.globalCompositeOperation = 'destination-out';
    for (const light of darkness.lights) this.#pour(frame, light, this.#clearing);
    this.#veil.globalCompositeOperation = 'source-over';
    for (const light of darkness.lights) {
      // A wash from every torch would dull the heroes where they stand together.
      if (light.radius > 0 && light.bearerId === undefined)
        this.#pour(frame, light, this.#firelight);
    }
    context.drawImage(this.#veil.canvas, 0, 0, width, height);
    for (const mark of marks) if (mark.reach) paintReach(frame, mark, mark.reach);
    paintEyes(frame);
  }

  #fill({ twilight }: Darkness, height: number): void {
    const veil = this.#veil;
    const share = twilight / 100;
    if (veil.canvas.height !== height) Object.assign(veil.canvas, { width: VEIL_WIDTH, height });
    veil.resetTransform();
    veil.clearRect(0, 0, VEIL_WIDTH, height);
    veil.globalAlpha = MIDNIGHT.opacity + (DAYBREAK.opacity - MIDNIGHT.opacity) * share;
    veil.fillStyle = mix(MIDNIGHT.colour, DAYBREAK.colour, share);
    veil.fillRect(0, 0, VEIL_WIDTH, height);
    veil.globalAlpha = 1;
  }

  #pour({ scene, clock }: Frame, light: Light, pool: OffscreenCanvas): void {
    const bearer = light.bearerId === undefined ? undefined : scene.units.get(light.bearerId);
    const { x, y } = bearer ? clock.placeOf(bearer) : pixelOf(light);
    const radius = light.radius > 0 ? toPixels(light.radius) * FRINGE : GLIMMER;
    const rise = light.radius > 0 ? 0 : GLIMMER / 2;
    this.#veil.globalAlpha = light.radius > 0 ? 1 : 0.8;
    this.#veil.drawImage(pool, x - radius, y - rise - radius, 2 * radius, 2 * radius);
  }
}

function paintEyes({ brush, scene, clock }: Frame): void {
  for (const enemy of scene.state.enemies) {
    if (enemy.hp === 0 || !scene.isUnseen?.(enemy)) continue;
    const { x, y } = clock.placeOf(enemy);
    const isBlinking = (clock.loopTicks + enemy.id * 17) % BLINK.every < BLINK.ticks;
    brush.sprite(eyesArt(isBlinking), x, y - figureOf(enemy).height * EYE_HEIGHT);
  }
}
