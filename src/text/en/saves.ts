export const saves = {
  cannotSave: 'Cannot save: browser storage is full or blocked. You can play on.',
  store: {
    run: 'Your expedition',
    journal: 'Your battle in progress',
    frontier: 'Your Frontier progress',
    frontierJournal: 'Your Frontier battle in progress',
    trials: 'Your Trials progress',
    trialsDuel: 'Your Trials duel in progress',
    jobDuel: 'Your job trial in progress',
    hints: 'The record of hints shown',
    settings: 'Your settings',
  },
  unreadable: '{{store}} could not be read.',
  cause: {
    not_json: 'The data is cut short or is not JSON.',
    wrong_shape: 'The field “{{field}}” is missing or wrong.',
    newer_version: 'It was saved by a newer version of the game (format {{version}}).',
  },
  kept: 'The data is kept and will not be overwritten.',
  download: 'Download',
  setAside: 'Set aside',
  restore: 'Use previous save',
};
