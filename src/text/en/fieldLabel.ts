export const fieldLabel = {
  field: 'Battlefield',
  rift: 'Rift',
  guarded: 'Guarded',
  levelUp: 'Level {{level}}!',
  dodged: 'Dodged',
  hits_one: '{{count}} hit',
  hits_other: '{{count}} hits',
  foes_one: '{{count}} enemy',
  foes_other: '{{count}} enemies',
  friends_one: '{{count}} hero',
  friends_other: '{{count}} heroes',
  slain: 'Slain!',
};
