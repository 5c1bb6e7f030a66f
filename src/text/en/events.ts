import { landEvents } from './landEvents';
import { meetingEvents } from './meetingEvents';
import { placeEvents } from './placeEvents';

export const event = {
  ...meetingEvents,
  ...placeEvents,
  ...landEvents,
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
  upgradeCards: 'Upgrade {{count}} random cards',
  attribute: {
    str: 'All heroes: STR +{{amount}}',
    agi: 'All heroes: AGI +{{amount}}',
    int: 'All heroes: INT +{{amount}}',
  },
  level: 'Standing heroes gain a level',
  revive: 'Revive downed heroes',
  recruit: 'Choose a fourth hero',
};
