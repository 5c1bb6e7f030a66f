import { EFFECTS } from '../../src/art/cards/picture/effects.ts';
import { THINGS } from '../../src/art/cards/picture/things.ts';
import { TRAILS } from '../../src/art/cards/picture/trails.ts';
import { LIGHTS, SKYLINES, TONES } from '../../src/art/cards/picture/backdrops.ts';
import { POSES } from '../../src/art/cards/picture/heroes.ts';
import { CATALOGUE } from '../../src/content/catalogue.ts';
import { paint } from '../../src/content/pictures/paint.ts';
import type { FoeState, Layer, Picture } from '../../src/content/pictures/picture.ts';

const STATES: FoeState[] = [
  'standing',
  'charging',
  'attacking',
  'fleeing',
  'struck',
  'dead',
  'dazed',
  'frozen',
  'poisoned',
  'scorched',
  'shocked',
  'cursed',
  'shadow',
];

function namesIn<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table) as Name[];
}

function nth<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/** Every part at its usual size, each over another backdrop, by caption. */
export function samplesOfParts(): [string, Picture][] {
  const classes = namesIn(CATALOGUE.classes);
  const enemies = namesIn(CATALOGUE.enemies);
  const samples: [string, ...Layer[]][] = [
    ...namesIn(POSES).map((pose, index): [string, Layer, Layer] => [
      `${pose}, ${nth(STATES, index)}`,
      paint.foe(nth(enemies, index * 2), nth(STATES, index)),
      paint.hero(pose, 'left', { who: nth(classes, index) }),
    ]),
    ...namesIn(EFFECTS).map((name): [string, Layer] => [name, paint.fx(name)]),
    ...namesIn(TRAILS).map((name): [string, Layer] => [name, paint.trail(name)]),
    ...namesIn(THINGS).map((name): [string, Layer] => [name, paint.thing(name)]),
  ];
  return samples.map(([caption, ...layers], index) => {
    const sky = paint.sky(
      nth(namesIn(TONES), index),
      nth(namesIn(LIGHTS), index),
      nth(namesIn(SKYLINES), index + Math.floor(index / 10)),
    );
    return [`${caption} (${sky.tone} ${sky.light} ${sky.skyline})`, [sky, ...layers]];
  });
}
