import type { CommandRules } from './commandRule';
import { pendingOf, required } from './position';
import { grant } from './visit';

/** Before a victory's three rewards, and besides them. Claiming one first lets every pick go. */
export const KEPT_PICK_RULES: CommandRules<'keepPick'> = {
  keepPick: {
    during: ['reward'],
    refusal(_, expedition, { pick }) {
      const { picks } = pendingOf(expedition, 'reward');
      if (picks.length === 0) return 'notNow';
      return pick === null || picks[pick] ? null : 'noSuchChoice';
    },
    apply(catalogue, draft, { pick }) {
      const pending = pendingOf(draft, 'reward');
      if (pick !== null)
        grant(catalogue, draft, pending.visit, required(pending.picks[pick], 'pick'));
      pending.picks = [];
    },
  },
};
