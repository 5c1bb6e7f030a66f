import { RANKS, type Rank } from '../../content/heroes/ranks';
import { ARMOUR } from '../../content/items/armour';
import { BOOTS } from '../../content/items/boots';
import type { ArmourLook, BootLook, WeaponLook } from '../../content/items/itemLooks';
import { WEAPONS } from '../../content/items/weapons';
import type { ScarMark } from '../../content/pieces';
import { SCARS } from '../../content/renown/scars';
import type { HeroLook } from '../../rules/heroes/look';

/** A look with its ids turned into what is drawn. Heroes who look alike have equal ones. */
export interface Appearance {
  raceId: string;
  classId: string;
  /** The job, or else the class. */
  outfitId: string;
  /** Left out for a figure that is nobody in particular, such as the Codex's. */
  rank?: Rank;
  weapon?: WeaponLook;
  armour?: ArmourLook;
  boots?: BootLook;
  marks: ScarMark[];
}

export function rankOf({ level, duels_won }: HeroLook): Rank | undefined {
  const reached = RANKS.findLast(
    (rank) => (level ?? 0) >= rank.level || (duels_won ?? -1) >= rank.duels,
  );
  return reached?.id;
}

/** An item or scar that the game no longer has, as in an old replay, is not drawn. */
export function appearanceOf(look: HeroLook): Appearance {
  const { equipment, scars = [] } = look;
  return {
    raceId: look.race_id,
    classId: look.class_id,
    outfitId: look.job_id ?? look.class_id,
    rank: rankOf(look),
    weapon: WEAPONS.find(({ id }) => id === equipment?.WEAPON?.item_id)?.art,
    armour: ARMOUR.find(({ id }) => id === equipment?.ARMOR?.item_id)?.art,
    boots: BOOTS.find(({ id }) => id === equipment?.BOOTS?.item_id)?.art,
    marks: SCARS.filter(({ id }) => scars.includes(id)).map(({ art }) => art.mark),
  };
}

/** Equal for two looks exactly when they are drawn alike. */
export function keyOfLook(look: HeroLook): string {
  return JSON.stringify(appearanceOf(look));
}

/** Like `memoise`, but there is no end to looks, so only the `most` last asked for are kept. */
export function memoiseByLook<Args extends (string | number)[], Result>(
  most: number,
  draw: (look: HeroLook, ...args: Args) => Result,
): (look: HeroLook, ...args: Args) => Result {
  const drawn = new Map<string, Result>();
  return (look, ...args) => {
    const key = keyOfLook(look) + args.join();
    const result = drawn.get(key) ?? draw(look, ...args);
    drawn.delete(key);
    drawn.set(key, result);
    for (const oldest of drawn.keys()) {
      if (drawn.size <= most) break;
      drawn.delete(oldest);
    }
    return result;
  };
}
