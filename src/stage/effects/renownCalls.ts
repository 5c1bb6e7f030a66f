import { PALETTE } from '../../art/kit/palette';
import type { SceneEventOf } from '../../scene/fieldEvents';
import { heroName } from '../../text/heroName';
import type { Translator } from '../../text/translator';
import type { LabelStyle } from '../sprites/stamps';
import { floating, shockwave } from './looks';
import type { ParticlePool } from './particles';

const DEED: LabelStyle = { size: 24, colour: PALETTE.gold };
const TRAIT: LabelStyle = { size: 16, colour: '#ffe9a8' };
/** In milliseconds. Some traits fire at every blow, so each is named only now and then. */
const LIFE = { ring: 700, deed: 2600, trait: 1100, traitRest: 7000 };
/** In pixels above a hero's feet. */
const RISE = { deed: 84, trait: 62 };

type Place = { readonly x: number; readonly y: number } | undefined;

/** Asked when a deed's turn comes, since the hero may have walked on by then. */
interface Doer {
  readonly name: string;
  readonly feet: () => Place;
}

/** Names deeds as they are reached, one at a time, and a trait as it acts. */
export class RenownCalls {
  readonly #pool: ParticlePool;
  readonly #namedAt = new Map<string, number>();
  readonly #waiting: { readonly words: string; readonly feet: Doer['feet'] }[] = [];
  #clock = 0;
  #quietAt = 0;

  constructor(pool: ParticlePool) {
    this.#pool = pool;
  }

  advance(elapsedMs: number): void {
    this.#clock += elapsedMs;
    this.#callNextDeed();
  }

  showDeed({ deedId }: SceneEventOf<'deedReached'>, { name, feet }: Doer, text: Translator): void {
    const deed = text.name('deed', deedId);
    const words = text.t('renown.reached', { name: heroName(text, name), deed });
    this.#waiting.push({ words, feet });
    this.#callNextDeed();
  }

  #callNextDeed(): void {
    const next = this.#clock >= this.#quietAt ? this.#waiting.shift() : undefined;
    const feet = next?.feet();
    if (!next || !feet) return;
    const { words } = next;
    this.#quietAt = this.#clock + LIFE.deed;
    this.#pool.spawn(shockwave(90, PALETTE.gold), feet, LIFE.ring);
    this.#pool.spawn(floating(words, DEED), { x: feet.x, y: feet.y - RISE.deed }, LIFE.deed);
  }

  showTrait({ origin, sourceId }: SceneEventOf<'triggered'>, feet: Place, text: Translator): void {
    if (!feet || !origin) return;
    const key = `${sourceId}:${origin.id}`;
    if (this.#clock - (this.#namedAt.get(key) ?? -Infinity) < LIFE.traitRest) return;
    this.#namedAt.set(key, this.#clock);
    const label = floating(text.name('trait', origin.id), TRAIT);
    this.#pool.spawn(label, { x: feet.x, y: feet.y - RISE.trait }, LIFE.trait);
  }
}
