// What a rank adds to a silhouette: a crest and a cape for a veteran, and grander ones for a champion.
import type { Rank } from '../../../content/heroes/ranks';
import { artFor } from '../../kit/drawing';
import { at, cel, flat, inked, line, repeat, rod } from '../../kit/marks';
import { light, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, puff, star } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import type { Appearance } from '../appearance';
import { HELMET_WING } from '../outfit';

export interface Regalia {
  /** Behind the head, and in front of the hat. */
  crest: string;
  badge: string;
  capeColour: string;
}

type Headdress = (colour: string, isChampion: boolean) => Omit<Regalia, 'capeColour'>;

const { gold: GOLD, red: RED, blue: BLUE, bone: BONE } = PALETTE;
const GINGER = '#e8691f';
export const ERMINE = '#fff6e6';

/** Of each class and job. */
const COLOURS: Readonly<Record<string, readonly [cape: string, crest: string]>> = {
  warrior: [RED, RED],
  fighter: ['#8f1c2e', '#ff9438'],
  page: [BLUE, BLUE],
  spearman: ['#17707a', RED],
  archer: ['#1a7a52', '#ffe375'],
  hunter: ['#7a4a2a', BONE],
  sniper: ['#2f3f86', PALETTE.magic],
  ranger: ['#14705c', '#b8e64a'],
  magician: ['#43309e', PALETTE.magic],
  firepoison: ['#8f1c2e', '#ffa62b'],
  icelightning: ['#2a55b8', '#ffe23d'],
  cleric: [BLUE, '#fff07a'],
  assassin: ['#8f1c2e', RED],
  venomist: ['#4a2470', '#a4f53c'],
  shadow: ['#5a2f9e', '#c06bff'],
  bandit: ['#a8322a', RED],
};

const plumeAndWings: Headdress = (colour, isChampion) => {
  const plume = cel(
    'M2-14Q2-27-8-26.5Q-18-25.5-21-12Q-18-16-15.5-15.5Q-17-12-16-9Q-13-16-9-16Q-6-18-3-13Z',
    colour,
    1.5,
    line('M-1-19Q-5-25-14-20', shade(colour, 0.5), 0.6),
  );
  if (!isChampion) return { crest: plume, badge: '' };
  return {
    crest: plume + at(1, -2, HELMET_WING, 0, -1.05),
    badge: at(-1.5, 0.5, HELMET_WING, -6, 1.25),
  };
};

const feathersAndAntlers: Headdress = (colour, isChampion) => {
  const quill = line('M0 0Q-1-10 0-19', shade(colour, 0.45), 0.5);
  const feather = cel('M0 0Q-6-12 0-22Q4-11 0 0Z', colour, 1, quill);
  const feathers = at(-8, -7, feather, -68, 0.9) + at(-7, -8, feather, -42, 1.05);
  const antler = rod('M5-12Q12-17 11-28M9.6-17Q14-18 16-22M11-22L7-26', GOLD, 1.5);
  const antlers = antler + at(0, 0, antler, 0, -1);
  return { crest: feathers + (isChampion ? antlers : ''), badge: '' };
};

const collarAndHalo: Headdress = (colour, isChampion) => {
  const wing = cel('M-4 11Q-17 9-22-3L-16-1L-17-7Q-9-3-4 2Z', colour, 1.2);
  const collar = wing + at(-2, 0, wing, 0, -0.85, 0.95);
  const orb = (index: number): string =>
    at(0, 0, inked(star(0, -20, 4, 2, 4), colour, 0.6), -84 + index * 38);
  const halo = at(-1, -9, rod(ellipse(0, 0, 19.5), GOLD, 1) + repeat(5, orb));
  return { crest: (isChampion ? halo : '') + collar, badge: '' };
};

const ribbonsAndBlades: Headdress = (colour, isChampion) => {
  const ribbons =
    cel('M-7-12Q-13-25-27-20Q-22-19-23-15Q-14-18-10-8Z', colour, 1) +
    cel('M-10-9Q-19-13-28-6Q-22-7-22-2Q-17-8-11-4Z', shade(colour, 0.15), 1);
  const blade =
    cel('M-2-8Q-4.6-20 0-29Q3.6-20 2-8Z', '#e4f0f7', 1) + rod('M-2.4-16h4.6', GOLD, 0.9);
  const fan = repeat(4, (index) => at(0, 0, blade, -42 + index * 26));
  return { crest: ribbons + (isChampion ? fan : ''), badge: '' };
};

const HEADDRESSES: Readonly<Record<string, Headdress>> = {
  warrior: plumeAndWings,
  archer: feathersAndAntlers,
  magician: collarAndHalo,
  assassin: ribbonsAndBlades,
};

/** A novice has none. */
export function regaliaOf({ classId, outfitId, rank = 'novice' }: Appearance): Regalia | undefined {
  if (rank === 'novice') return undefined;
  const [capeColour, crestColour] = artFor(COLOURS, 'regalia', outfitId);
  const headdress = artFor(HEADDRESSES, 'headdress', classId);
  return { capeColour, ...headdress(crestColour, rank === 'champion') };
}

export function capeOfRank(colour: string, rank: Rank | undefined): string {
  if (rank !== 'champion')
    return cel('M-5-21Q-15-15-19-2L-14-3.5L-11-.5L-7-3L6-4L5-20Z', colour, 1.6);
  const hem = 'M-26-3L-20-3L-18 .5L-12-2L-8 1L-2-2L12-2';
  const fold = flat('M-8-18Q-15-10-18 0L-12-2Z', shade(colour, 0.4), 0.6);
  return cel(`${hem}L6-20L-5-22Q-19-19-26-3Z`, colour, 1.8, fold + line(hem, GOLD, 3));
}

export const MANTLE = cel(puff(-2, -20, 12, 3.6, seeded(3), 11), ERMINE, 1);

function braid(x: number, y: number): string {
  const knot = (index: number): string => cel(ellipse(0, 4.4 - index * 2.2, 1.9, 1.6), GINGER, 0.5);
  return at(x, y, repeat(3, knot) + inked(box(-1.9, 5, 3.8, 1.8, 0.5), GOLD, 0.5));
}

/** What a dwarf's beard gains, drawn behind it. */
export function beardOfRank(rank: Rank | undefined): string {
  if (rank === undefined || rank === 'novice') return '';
  const tip =
    cel('M1.6 21Q.6 24 3.6 26.4Q6.6 24 5.6 21Z', light(GINGER, 0.1), 0.6) +
    inked(box(0.8, 19.4, 5.6, 2.4, 0.6), GOLD, 0.6);
  return tip + (rank === 'champion' ? braid(-4.6, 15.6) + braid(11, 14.6) : '');
}
