import { landEvents } from './landEvents';
import { meetingEvents } from './meetingEvents';
import { placeEvents } from './placeEvents';
import { challengeEvents } from './challengeEvents';
import { bargainEvents } from './bargainEvents';
import { shadeEvent } from './legends';
import { sequelEvents } from './sequelEvents';

export const event = {
  shade: shadeEvent,
  ...meetingEvents,
  ...placeEvents,
  ...landEvents,
  ...sequelEvents,
  ...bargainEvents,
  ...challengeEvents,
};

export const eventEffects = {
  nothing: 'Nothing happens',
  goldGained: '+{{amount}} gold',
  goldLost: 'Lose up to {{amount}} gold',
  purseGained: 'Gain {{percent}}% of your gold ({{amount}})',
  purseLost: 'Lose {{percent}}% of your gold ({{amount}})',
  healthGained: 'Heroes heal {{amount}}% HP',
  healthLost: 'Heroes lose {{amount}}% HP',
  wagonGained: 'Wagon heals {{amount}} HP',
  wagonLost: 'Wagon loses {{amount}} HP',
  plating: 'Wagon max HP +{{amount}}',
  item: {
    common: 'A common item',
    rare: 'A rare item',
    epic: 'An epic item',
  },
  loseItem: 'Lose a random item',
  relic: 'A random relic',
  loseRelic: 'Lose a random relic',
  card: 'A random card',
  upgradeItems: 'Upgrade up to {{count}} worn items',
  upgradeCards_one: 'Upgrade a random card',
  upgradeCards_other: 'Upgrade {{count}} random cards',
  attribute: {
    str: 'All heroes: STR +{{amount}}',
    agi: 'All heroes: AGI +{{amount}}',
    int: 'All heroes: INT +{{amount}}',
  },
  level: 'Standing heroes gain a level',
  revive: 'Revive downed heroes',
  recruit: 'Choose a fourth hero',
  scar: 'Scar: {{name}}',
  trait: 'Trait: {{name}}',
  curse: 'Curse: {{name}}',
  liftCurses: 'Lift every curse',
  potion: 'Potion: {{name}}',
  module: 'A wagon module',
  duel: {
    against: 'Duel: {{foes}}',
    turnLimit: 'Win within {{turns}} turns',
    handicap: '{{name}} ×{{amount}} in the deck',
    unaided: 'No relics or potions',
    won: 'Win',
    lost: 'Lose',
    wounds: 'Wounds',
    woundsNote:
      'The hero fights as wounded as they are, and keeps the wounds. A defeat leaves at least 1 HP.',
  },
  needs: 'Needs: {{keys}}',
  orNeeds: '{{first}} or {{last}}',
  heroOpens: '{{name}}: {{key}}',
  wagonOpens: 'Wagon: {{key}}',
  who: 'Who steps forward?',
  remembered: 'You have not heard the last of this.',
  sequelDue: 'Your past is waiting here: {{name}}',
};
