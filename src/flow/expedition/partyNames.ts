// Names are given by the commands that a player has, so a replay holds them and the rules need not.
import { PARTY_NAMES } from '../../content/expedition/names';
import type { ExpeditionEntry } from '../../replay/replay';
import type { Catalogue } from '../../rules/catalogue';
import { shuffled, streamOf } from '../../rules/core/random';
import { find } from '../../rules/core/table';
import { applyCommand } from '../../rules/expedition/expedition';
import { heroesOf } from '../../rules/expedition/party';
import { isFirstPrep } from '../../rules/expedition/position';
import type { Expedition } from '../../rules/expedition/state';

export interface NamedParty {
  readonly expedition: Expedition;
  /** The choices that made it so, for its log. */
  readonly entries: readonly ExpeditionEntry[];
}

/** Each place has its own name from each race's list, so no two heroes share one. */
function drawnName(run: Expedition, place: number): string | undefined {
  const raceId = heroesOf(run)[place]?.race_id ?? '';
  const random = streamOf(run.run_state.seed, 'names', raceId);
  return shuffled(random, find(PARTY_NAMES, raceId) ?? [])[place];
}

/** Gives heroes the names that the seed draws for their races: all of them, or those that `isFree`. */
export function nameParty(
  catalogue: Catalogue,
  run: Expedition,
  isFree: (name: string, place: number) => boolean = () => true,
): NamedParty {
  let expedition = run;
  const entries: ExpeditionEntry[] = [];
  heroesOf(run).forEach(({ hero_id: heroId, hero_display_name: held }, place) => {
    const name = drawnName(run, place);
    if (name === undefined || name === held || !isFree(held, place)) return;
    const choice = { type: 'renameHero', heroId, name } as const;
    const outcome = applyCommand(catalogue, expedition, choice);
    if (!outcome.ok) return;
    expedition = outcome.state;
    entries.push({ choice });
  });
  return { expedition, entries };
}

/** A drawn name follows a change of seed or race. Any other was somebody's choice, and stays. */
export function renameAfter(
  catalogue: Catalogue,
  before: Expedition,
  after: Expedition,
): NamedParty {
  if (!isFirstPrep(after)) return { expedition: after, entries: [] };
  return nameParty(catalogue, after, (name, place) => name === drawnName(before, place));
}
