import { FIELD_WORDING } from '../battle/operations/fieldOperations';
import { sumOf } from '../core/numbers';
import { phrase, type Phrase } from '../core/phrase';
import type { Power } from '../effects/combatant';
import { describeOperations, describePerks, printedReader } from '../effects/describe';
import { sumModifiers } from '../effects/modifiers';
import type { Operation } from '../effects/vocabulary';
import type { FrontierCatalogue, Progress, Rank, StarUpgradeDef } from './definitions';
import { starsWon } from './variants';

export function ranksBought(
  { upgrades }: Progress,
  upgrade: StarUpgradeDef,
): StarUpgradeDef['ranks'] {
  return upgrade.ranks.slice(0, upgrades[upgrade.id] ?? 0);
}

export function starsToSpend({ starUpgrades }: FrontierCatalogue, progress: Progress): number {
  const bought = Object.values(starUpgrades).flatMap((upgrade) => ranksBought(progress, upgrade));
  return starsWon(progress) - sumOf(bought, (rank) => rank.stars);
}

/** Why the upgrade's next rank cannot be bought, if it cannot. */
export function upgradeRefusal(
  catalogue: FrontierCatalogue,
  progress: Progress,
  upgrade: StarUpgradeDef,
): 'fullyUpgraded' | 'notEnoughStars' | undefined {
  const next = upgrade.ranks[ranksBought(progress, upgrade).length];
  if (!next) return 'fullyUpgraded';
  return next.stars > starsToSpend(catalogue, progress) ? 'notEnoughStars' : undefined;
}

export function upgradeBoons({ starUpgrades }: FrontierCatalogue, progress: Progress): Power[] {
  return Object.values(starUpgrades).flatMap((upgrade): Power[] => {
    const bought = ranksBought(progress, upgrade).map(({ perks }) => perks);
    if (bought.length === 0) return [];
    const perks = {
      modifiers: sumModifiers(bought.map(({ modifiers }) => modifiers)),
      triggers: bought.flatMap(({ triggers = [] }) => triggers),
      rules: Object.fromEntries(bought.flatMap(({ rules = {} }) => Object.entries(rules))),
    };
    return [{ origin: { kind: 'starUpgrade', id: upgrade.id }, perks }];
  });
}

/** What the upgrades that have been bought add to a spell. */
export function spellExtras(
  { starUpgrades }: FrontierCatalogue,
  progress: Progress,
  skillId: string,
): Operation[] {
  return Object.values(starUpgrades)
    .flatMap((upgrade) => ranksBought(progress, upgrade))
    .flatMap(({ spell }) => (spell?.skillId === skillId ? spell.effects : []));
}

export function describeRank({ perks, spell }: Rank): Phrase[] {
  const reader = printedReader(FIELD_WORDING);
  const own = describePerks(perks, reader);
  if (!spell) return own;
  const name = phrase(`skill.${spell.skillId}.name`);
  const effect = describeOperations(spell.effects, reader);
  return [...own, phrase('frontier.upgrades.spellAlso', { name, effect })];
}
