import { sumOf } from '../core/numbers';
import type { Power } from '../effects/combatant';
import { sumModifiers } from '../effects/modifiers';
import type { FrontierCatalogue, Progress, StarUpgradeDef } from './definitions';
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
  return Object.values(starUpgrades).flatMap((upgrade) => {
    const ranks = ranksBought(progress, upgrade);
    if (ranks.length === 0) return [];
    const modifiers = sumModifiers(ranks.map((rank) => rank.modifiers));
    return { origin: { kind: upgrade.serves, id: upgrade.id }, perks: { modifiers } };
  });
}
