import type { BattleSetup } from '../battle/setup';
import type { BattleSummary } from '../battle/summary';
import { lookup } from '../core/table';
import type { Hero } from '../heroes/definitions';
import { createHero } from '../heroes/hero';
import { applyRuleSet } from '../run/ruleSet';
import type {
  Attempt,
  FrontierCatalogue,
  FrontierHero,
  Progress,
  StageBattleDef,
} from './definitions';
import { spellExtras, upgradeBoons } from './starUpgrades';
import { isChallenge, termsOf } from './variants';

const HERO_ID = 'frontier_hero';

export type StageOutcome = Pick<BattleSummary, 'victory' | 'core_health' | 'waves_held'>;

/** The hero as it starts every stage. */
export function frontierHeroOf(catalogue: FrontierCatalogue, choice: FrontierHero): Hero {
  const { heroName } = lookup(catalogue.skillSets, choice.class_id);
  return createHero(catalogue, HERO_ID, { ...choice, hero_display_name: heroName });
}

/** Frontier's battle: lanes, lives, one hero who returns, spells and skills, no cards or shop. */
export function stageSetupOf(
  catalogue: FrontierCatalogue,
  progress: Progress,
  attempt: Attempt,
): BattleSetup {
  const { spells, pacing, respawnSeconds, difficulties } = catalogue.frontierTuning;
  const stage = lookup(catalogue.stageBattles, attempt.stage_id);
  const terms = termsOf(catalogue, attempt);
  const { passive, active, ultimate } = lookup(catalogue.skillSets, progress.hero.class_id);
  const hero = frontierHeroOf(catalogue, progress.hero);
  const { device } = lookup(catalogue.maps, stage.id);
  const { id: raceId, inFrontier } = lookup(catalogue.races, hero.race_id);
  return applyRuleSet(attempt, difficulties, {
    seed: attempt.seed,
    mapId: stage.id,
    kind: 'hold',
    route: 'lanes',
    objective: { kind: 'lives', health: terms.lives, maxHealth: terms.lives },
    waves: terms.waves,
    ...(terms.endless && { endless: terms.endless }),
    pacing,
    enemyScale: terms.enemyScale,
    heroes: [{ hero, tile: stage.heroTile, deck: [] }],
    respawnSeconds,
    gold: terms.gold,
    isPurseFixed: terms.isPurseFixed ?? false,
    inventory: [],
    relics: [],
    relicCounters: {},
    boons: [
      { origin: { kind: 'skill', id: passive.id }, perks: passive.perks },
      ...(inFrontier ? [{ origin: { kind: 'race', id: raceId } as const, perks: inFrontier }] : []),
      ...upgradeBoons(catalogue, progress),
    ],
    shop: null,
    cards: null,
    skills: [
      ...spells.map((skillId) => ({
        skillId,
        heroId: null,
        extras: spellExtras(catalogue, progress, skillId),
      })),
      ...[active, ultimate].map((skillId) => ({ skillId, heroId: HERO_ID })),
      ...(device ? [{ skillId: device.skillId, heroId: null }] : []),
    ],
    towers: { maxLevel: terms.maxTowerLevel, banned: terms.bannedTowers ?? [], victoryRefund: 0 },
  });
}

/** The fewest lives that earn one star, two and three. */
export function starThresholdsOf({ starLives }: StageBattleDef): readonly number[] {
  return [1, starLives.two, starLives.three];
}

export function starsFor(stage: StageBattleDef, { victory, core_health }: StageOutcome): number {
  return victory ? starThresholdsOf(stage).filter((lives) => core_health >= lives).length : 0;
}

/** A challenge is worth one star, however many lives are left. */
export function starsEarnedBy(
  { stageBattles }: FrontierCatalogue,
  { stage_id, variant }: Attempt,
  outcome: StageOutcome,
): number {
  if (isChallenge(variant)) return outcome.victory ? 1 : 0;
  return starsFor(lookup(stageBattles, stage_id), outcome);
}

/** In the order that they first appear. */
export function enemiesOf({ waves, endless }: Pick<StageBattleDef, 'waves' | 'endless'>): string[] {
  const entries = endless
    ? [...endless.troops, ...endless.bosses]
    : waves.flatMap((wave) => wave.entries);
  return [...new Set(entries.map(({ enemyId }) => enemyId))];
}

/** The stage's enemies that no stage fought so far has held. */
export function newEnemiesOf(
  { stageBattles }: FrontierCatalogue,
  { stars }: Progress,
  stageId: string,
): string[] {
  const met = Object.keys(stars).flatMap((playedId) => enemiesOf(lookup(stageBattles, playedId)));
  return enemiesOf(lookup(stageBattles, stageId)).filter((enemyId) => !met.includes(enemyId));
}
