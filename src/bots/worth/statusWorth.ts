import { STATUS_RULES, type Status } from '../../rules/effects/statuses';

/** For one stack, in points of printed damage. `usual` stands in for what is left out. */
interface StatusWorth {
  /** Given in an ordinary turn of the field. */
  readonly usual: number;
  /** Given in an ordinary turn of a duel. One that adds to attacks counts for each hit in a turn. */
  readonly inDuel?: number;
  /** Given to a hero in the field this instant. */
  readonly onHero?: number;
  /** In points of the hero's HP: still held as a duel's turn ends. One that never fades pays each turn. */
  readonly held?: number;
}

const STATUS_WORTH: Readonly<Record<Status, StatusWorth>> = {
  poison: { usual: 2, inDuel: 2.2 },
  weak: { usual: 1.1, inDuel: 3.8, held: 1.2 },
  vulnerable: { usual: 3.5, inDuel: 2.8, held: 1.2 },
  strength: { usual: 6.5, inDuel: 2.4, onHero: 5, held: 0.8 },
  thorns: { usual: 4, inDuel: 3, onHero: 2, held: 0.6 },
  dodge: { usual: 4.5, inDuel: 12, onHero: 2, held: 5 },
  focus: { usual: 9, inDuel: 7, onHero: 5, held: 5 },
  burn: { usual: 2, inDuel: 2.2, held: 1.3 },
  frost: { usual: 1.2, inDuel: 2.4, held: 1 },
  frozen: { usual: 6, inDuel: 16 },
  mending: { usual: 3, inDuel: 3.6, onHero: 1.5, held: 1.8 },
  zeal: { usual: 2, inDuel: 2.4, onHero: 10, held: 2.5 },
  mana: { usual: 1.5, inDuel: 1.8, held: 0.15 },
  tempo: { usual: 1.2, inDuel: 0.6, held: 0.25 },
  quarry: { usual: 3, inDuel: 1.6, held: 2.2 },
  stalwart: { usual: 1.5, inDuel: 2, held: 0.8 },
  grit: { usual: 1.2, inDuel: 1.8, held: 0.2 },
  poise: { usual: 2, inDuel: 2.2, held: 0.25 },
};

/** The HP that a held stack is worth for each point of `usual`: once, or on each turn. */
const HELD_SHARE = { fading: 0.5, lasting: 0.15 };

export function statusWorthOf(status: Status): Required<StatusWorth> {
  const { isHarmful, fades } = STATUS_RULES[status];
  const { usual, ...closer } = STATUS_WORTH[status];
  const held = usual * (fades === 'never' ? HELD_SHARE.lasting : HELD_SHARE.fading);
  return { usual, inDuel: usual, onHero: isHarmful ? 0 : usual, held, ...closer };
}
