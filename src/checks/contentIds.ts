import { FEATURE_IDS } from '../rules/battle/features/feature';
import type { Catalogue } from '../rules/catalogue';
import type { ContentKind } from '../text/translator';

/** The kinds of names that belong to pieces of the catalogue. The rest name fixed unions. */
type PieceKind = Exclude<
  ContentKind,
  'battleKind' | 'cardKind' | 'enemyRole' | 'keyword' | 'nodeType' | 'stat'
>;

const { keys, values } = Object;

function idsOf(pieces: readonly { readonly id: string }[]): string[] {
  return pieces.map(({ id }) => id);
}

/** The ids of everything that has a name, by the kind that its words are filed under. */
export function idsByKind(catalogue: Catalogue): Readonly<Record<PieceKind, string[]>> {
  const { chapters, skillSets, stages, towers } = catalogue;
  const fights = chapters.flatMap((each) => [
    ...each.encounters,
    ...each.midBosses,
    ...each.finalBosses,
  ]);
  const passives = values(skillSets).map(({ passive }) => passive);
  return {
    race: keys(catalogue.races),
    heroClass: keys(catalogue.classes),
    job: keys(catalogue.jobs),
    deed: keys(catalogue.deeds),
    trait: keys(catalogue.traits),
    scar: keys(catalogue.scars),
    item: keys(catalogue.items),
    card: keys(catalogue.cards),
    relic: keys(catalogue.relics),
    potion: keys(catalogue.potions),
    module: keys(catalogue.modules),
    dare: keys(catalogue.dares),
    enemy: keys(catalogue.enemies),
    bossPower: idsOf([
      ...values(catalogue.enemies).flatMap(({ powers }) => powers),
      catalogue.oathTuning.fourthPower,
    ]),
    hallFeat: keys(catalogue.feats),
    oath: keys(catalogue.oaths),
    boon: keys(catalogue.boons),
    feature: [...FEATURE_IDS],
    pack: keys(catalogue.packs),
    mutation: keys(catalogue.mutations),
    tower: keys(towers),
    towerAbility: idsOf(values(towers).flatMap(({ abilities }) => abilities)),
    soldier: keys(catalogue.soldiers),
    skill: [...keys(catalogue.skills), ...idsOf(passives)],
    starUpgrade: keys(catalogue.starUpgrades),
    commission: keys(catalogue.commissions),
    hardship: keys(catalogue.hardships),
    event: keys(catalogue.events),
    wayside: keys(catalogue.waysides),
    stage: keys(stages),
    // A stage's map goes by the stage's name.
    battlefield: keys(catalogue.maps).filter((id) => !(id in stages)),
    chapter: idsOf(chapters),
    fieldEncounter: idsOf(fights),
    encounter: keys(catalogue.encounters),
  };
}

/** A table refuses a repeated id by itself. This finds them among the pieces that are in lists. */
export function repeatedIds(catalogue: Catalogue): string[] {
  const lists = Object.entries(idsByKind(catalogue));
  for (const { id, choices } of values(catalogue.events)) {
    lists.push([`event/${id}/choice`, idsOf(choices)]);
    lists.push([`event/${id}/outcome`, idsOf(choices.flatMap(({ outcomes }) => outcomes))]);
  }
  return lists.flatMap(([kind, ids]) =>
    ids
      .filter((id, index) => ids.indexOf(id) < index)
      .map((id) => `${kind}/${id} is defined twice`),
  );
}
