import type { Battle } from '../../rules/battle/battle';
import { hasPost } from '../../rules/battle/modules/definitions';
import { chargePercentOf, isJammed } from '../../rules/battle/modules/modules';
import { postOf } from '../../rules/battle/modules/posts';
import { sameTile, tileAt, type Tile } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';

/** Where 1 is having a grunt in range that nobody else has. */
const POST_WORTH = 0.9;

/** What standing on a tile is worth for the module that is worked or served from there. */
export function postDuty(battle: Battle): (tile: Tile) => number {
  const posts = battle.state.modules
    .filter((module) => {
      const def = lookup(battle.catalogue.modules, module.module_id);
      if (!hasPost(def) || isJammed(battle, module)) return false;
      return def.fuel === 'crew' || chargePercentOf(battle, module) === 100;
    })
    .map(({ module_id }) => tileAt(postOf(battle, module_id)));
  return (tile) => sumOf(posts, (post) => (sameTile(post, tile) ? POST_WORTH : 0));
}
