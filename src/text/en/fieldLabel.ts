export const fieldLabel = {
  field: 'Battlefield',
  rift: 'Rift',
  guarded: 'Guarded',
  levelUp: 'Level {{level}}!',
  dodged: 'Dodged',
  hits_one: '{{count}} hit',
  hits_other: '{{count}} hits',
  slain: 'Slain!',
};
