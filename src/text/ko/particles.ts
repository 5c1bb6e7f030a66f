import { josa } from 'es-hangul';

export const PARTICLES = ['이/가', '을/를', '은/는', '와/과', '으로/로'] as const;

type Particle = (typeof PARTICLES)[number];

const DIGITS = '영일이삼사오육칠팔구';

/** For Latin endings, a Hangul syllable that closes on the same sound. The first match counts. */
const LATIN_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(l|[^aeiou]le)$/i, '엘'],
  [/(m|n|ng|[aeiou][mn]e)$/i, '엔'],
  [/(ck|(?<![aeiou])[aeiou][bkpt])$/i, '엑'],
  [/[a-z]$/i, '에'],
];

/** How the end of a word is read aloud, ignoring any punctuation after it. */
function lastSound(word: string): string {
  const spoken = word.normalize().replace(/[^\p{L}\p{N}]+$/u, '');
  if (/\d$/.test(spoken)) return DIGITS.charAt(Number(spoken.at(-1)));
  return LATIN_ENDINGS.find(([ending]) => ending.test(spoken))?.[1] ?? spoken;
}

/** The word followed by the form of the particle that agrees with it. */
export function withParticle(word: string, particle: Particle): string {
  return word + josa.pick(lastSound(word), particle);
}

/** Each particle as a format, for `{{name, 이/가}}`. */
export const PARTICLE_FORMATS: Readonly<Record<string, (word: string) => string>> =
  Object.fromEntries(
    PARTICLES.map((particle) => [particle, (word: string) => withParticle(word, particle)]),
  );
