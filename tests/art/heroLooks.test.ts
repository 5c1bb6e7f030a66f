import { describe, expect, it } from 'vitest';
import { cardPicture } from '../../src/art/cards/cardPicture';
import { rankOf } from '../../src/art/heroes/appearance';
import { heroCloseUp } from '../../src/art/heroes/closeUp/heroCloseUp';
import { heroFigure, heroPortrait, type HeroLook } from '../../src/art/heroes/heroFigure';
import { CARDS } from '../../src/content/cards/cards';
import { CATALOGUE } from '../../src/content/catalogue';
import { RANKS } from '../../src/content/heroes/ranks';
import { createHero } from '../../src/rules/heroes/hero';
import { lookOf } from '../../src/rules/heroes/look';
import { heroOf } from '../../src/rules/trials/ladder';

const BRAM = createHero(CATALOGUE, 'bram', {
  hero_display_name: 'Bram',
  race_id: 'dwarf',
  class_id: 'warrior',
});

const WEARING = Object.values(CATALOGUE.items).map(({ id, type }) => ({
  ...BRAM,
  equipment: { ...BRAM.equipment, [type]: { item_id: id } },
}));
const SCARRED = Object.keys(CATALOGUE.scars).map((id) => ({ ...BRAM, scars: [id] }));
const RANKED = RANKS.map(({ level }) => ({ ...BRAM, level }));

const portraitOf = (look: HeroLook) => heroPortrait(look, 'face').markup;
const closeUpOf = (look: HeroLook) => heroCloseUp(look, 'ready').markup;

describe('a hero’s look', () => {
  it.each([portraitOf, closeUpOf])('shows every item, scar and rank (%#)', (draw) => {
    const drawn = [...WEARING, ...SCARRED, ...RANKED].map((look) => draw(look));
    expect(new Set(drawn).size).toBe(drawn.length);
    expect(drawn.filter((markup) => /NaN|undefined/.test(markup))).toEqual([]);
  });

  it('changes with rank in every class and job', () => {
    const callings = [
      ...Object.keys(CATALOGUE.classes).map((class_id) => ({ class_id })),
      ...Object.values(CATALOGUE.jobs).map(({ id, classId }) => ({
        class_id: classId,
        job_id: id,
      })),
    ];
    const drawn = callings.flatMap((calling) =>
      RANKED.map((hero) => portraitOf({ ...hero, ...calling })),
    );
    expect(new Set(drawn).size).toBe(drawn.length);
  });

  it('gains rank by duels won in Trials', () => {
    const ranks = RANKS.map(({ duels }) =>
      rankOf(heroOf(CATALOGUE, { class_id: 'archer', job_id: null, duels_won: duels })),
    );
    expect(ranks).toEqual(['novice', 'veteran', 'champion']);
  });

  it('is drawn once for heroes who look alike', () => {
    expect(heroFigure({ ...lookOf(BRAM), level: 2 })).toBe(heroFigure(BRAM));
  });

  it('is forgotten once many others have been drawn', () => {
    const first = heroCloseUp(BRAM, 'guard');
    for (const look of WEARING) heroCloseUp(look, 'guard');
    expect(heroCloseUp(BRAM, 'guard')).not.toBe(first);
  });

  it('leaves out an item or scar that the game no longer has', () => {
    const equipment = { ...BRAM.equipment, WEAPON: { item_id: 'spoon' } };
    expect(portraitOf({ ...BRAM, equipment, scars: ['hiccups'] })).toBe(portraitOf(BRAM));
  });

  it('is in the pictures of its cards', () => {
    const { id } = CARDS.find(({ art }) =>
      art.picture.some((layer) => 'part' in layer && layer.part === 'hero'),
    )!;
    const [bare, armed] = [BRAM, WEARING[0]].map((look) => cardPicture(id, look).window);
    expect(armed!.key).not.toBe(bare!.key);
    expect(armed!.draw().markup).not.toBe(bare!.draw().markup);
  });
});
