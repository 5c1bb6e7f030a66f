import { pickOne, pickSome, streamOf } from '../core/random';
import { oathsFor, swearable } from '../run/oaths';
import type { DailyTry } from '../run/origin';
import type { ExpeditionCatalogue } from './definitions';
import { createExpedition } from './newExpedition';
import { heroesOf, refreshParty, startingDeck } from './party';
import type { Expedition } from './state';

export function dailySeedOf(date: string): string {
  return `daily-${date}`;
}

/** A day's run at its first preparation. The date alone decides its seed, party, oaths and boon. */
export function createDailyExpedition(catalogue: ExpeditionCatalogue, daily: DailyTry): Expedition {
  const seed = dailySeedOf(daily.date);
  const random = streamOf(seed, 'daily');
  const expedition = createExpedition(catalogue, seed, 'daily');
  const heroes = heroesOf(expedition);
  const classIds = pickSome(random, Object.keys(catalogue.classes), heroes.length);
  heroes.forEach((hero, place) => {
    const class_id = classIds[place] ?? hero.class_id;
    const race_id = pickOne(random, Object.keys(catalogue.races));
    Object.assign(hero, {
      race_id,
      class_id,
      deck: startingDeck(catalogue, { race_id, class_id }),
    });
  });
  const drawn = pickSome(
    random,
    oathsFor(catalogue, 'expedition'),
    catalogue.oathTuning.dailyOaths,
  );
  Object.assign(expedition.run_state, {
    daily,
    oaths: swearable(
      catalogue,
      'expedition',
      drawn.map(({ id }) => id),
    ),
    boon: pickOne(random, Object.keys(catalogue.boons)),
  });
  refreshParty(catalogue, expedition);
  return expedition;
}
