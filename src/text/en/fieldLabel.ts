export const fieldLabel = {
  field: 'Battlefield',
  rift: 'Rift',
  guarded: 'Guarded',
  levelUp: 'Level {{level}}!',
  dodged: 'Dodged',
  slain: 'Slain!',
};
