import { CATALOGUE } from '../../src/content/catalogue';
import { heroesOf } from '../../src/rules/expedition/party';
import type { Expedition } from '../../src/rules/expedition/state';
import { honour } from '../../src/rules/heroes/deeds';
import { FILES } from '../../src/save/files';
import { deckOf } from '../support/battle';
import { edited } from '../support/expedition';
import { nearly } from '../support/forging';
import { fightOn } from './fightOn';
import { expect, expectScreen, press, test } from './game';
import { findOpening, withVeterans } from './opening';
import { storedFiles } from './reloading';
import { openWithSaves, savedBattle } from './saves';

test.use({ isPainted: false });

const FLURRY = CATALOGUE.deeds.card_flurry!;
const CARDS_IN_FLURRY = FLURRY.goals.field!.least;
/** What Iron Body becomes by being played beside the wagon. */
const FORGED = Object.values(CATALOGUE.cards).find(
  ({ forgedFrom }) => forgedFrom?.cardId === 'IronBody' && forgedFrom.feat === 'wagon',
)!;

/** Bram has free cards, and guards that are one play short. The others hold what he could earn idly. */
function prepare(run: Expedition) {
  return edited(withVeterans(run), (copy) => {
    const [bram, ...others] = heroesOf(copy);
    bram!.deck = [
      ...deckOf(['PowerStrike', ...Array(14).fill('BloodPrice')]),
      ...Array.from({ length: 5 }, () => nearly(FORGED.id)),
    ];
    ['rift_held', 'wagon_saved'].forEach((deed_id, place) => {
      honour(
        CATALOGUE,
        others[place]!,
        { deed_id, figure: 1 },
        CATALOGUE.deeds[deed_id]!.traits[0],
      );
    });
  });
}

test('the cards that the player plays earn a hero its trait, and forge one of them', async ({
  page,
}) => {
  const plays = ['IronBody', ...Array<string>(CARDS_IN_FLURRY - 1).fill('BloodPrice')];
  const { inBattle } = findOpening(
    'easy',
    ({ state }) => {
      const held = (id: string) => state.piles.hand.filter(({ card_id }) => card_id === id).length;
      return held('IronBody') > 0 && held('BloodPrice') >= CARDS_IN_FLURRY - 1;
    },
    prepare,
  );
  await openWithSaves(
    page,
    savedBattle(inBattle, (session) => session.send({ type: 'callWave' })),
  );
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
  for (const [played, id] of plays.entries()) {
    await page.locator(`[data-card="${id}"]`).first().click();
    await expect(page.getByRole('button', { name: `Discards (${played + 1})` })).toBeVisible();
  }
  await press(page, '2x');
  await fightOn(page, (offer) => offer.click());

  await expectScreen(page, 'battle_reward');
  await expect(page.getByText(`Bram played ${CARDS_IN_FLURRY} cards in one breath.`)).toBeVisible();
  await page.getByRole('radio').last().click();
  await press(page, 'Take the name');
  await press(page, 'Forge');
  await press(page, 'Continue');
  await expect(page.getByRole('button', { name: 'Keep none' })).toBeVisible();

  const [bram] = heroesOf(JSON.parse((await storedFiles(page))[FILES.run]!));
  expect(bram!.traits).toEqual([FLURRY.traits.at(-1)]);
  expect(bram!.deck.filter(({ card_id }) => card_id === FORGED.id)).toHaveLength(1);
});
