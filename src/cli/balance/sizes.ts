import { InvalidArgumentError } from 'commander';

/** The runs in each sort of batch. */
export interface Sizes {
  /** `skilled` on normal, from which most figures come. */
  readonly main: number;
  /** Another of `skilled`'s Expeditions: on hard, at a rank, or denied a system. */
  readonly side: number;
  /** One race and class, with one kind of tower. */
  readonly trio: number;
  readonly novice: number;
  /** Trials, for each class. */
  readonly climb: number;
  /** Each of Frontier's stages. Challenges and single kinds of tower get half as many. */
  readonly stage: number;
  /** `random`, in each mode. */
  readonly random: number;
}

export const SIZES: Readonly<Record<'full' | 'quick', Sizes>> = {
  full: { main: 600, side: 200, trio: 30, novice: 200, climb: 200, stage: 200, random: 2000 },
  quick: { main: 32, side: 3, trio: 0, novice: 10, climb: 8, stage: 2, random: 18 },
};

/** Reads `main=200,trio=0`. */
export function parseSizes(text: string): Partial<Sizes> {
  const names = Object.keys(SIZES.full);
  const entries = text.split(',').map((entry) => {
    const [, name = '', count] = /^(\w+)=(\d{1,5})$/.exec(entry.trim()) ?? [];
    if (names.includes(name)) return [name, Number(count)] as const;
    throw new InvalidArgumentError(
      `"${entry}" is not a batch and a number under 100,000. The batches are ${names.join(', ')}.`,
    );
  });
  return Object.fromEntries(entries);
}
