export const menu = {
  title: 'Heroes Are Made',
  logoTop: 'Heroes',
  logoBottom: 'Are Made',
  tagline: 'A hero is not born; a hero is made.',
  newExpedition: 'New Expedition',
  continue: 'Continue',
  frontier: 'Frontier',
  trials: 'Trials',
  hall: 'The Hall',
  replays: 'Replays',
  codex: 'Codex',
  settings: 'Settings',
  credits: 'Credits',
  daily: {
 title: 'Daily Road', fresh: 'New today', going: 'Under way', tried: 'Tried today', won: 'Won: {{score, number}}', lost: 'Fell: {{score, number}}' },
  hint: {
    daily: 'One road for everyone, until midnight UTC. The first try counts.',
    newExpedition: 'Escort the wagon through three lands and slay the Demon King.',
    frontier: 'Hold the lanes with towers, a hero and two spells.',
    trials: 'Climb a ladder of turn-based card duels.',
  },
  lastResult: 'Last result',
  overwrite: {
    title: 'Start over?',
    body: 'You have a saved expedition, which Continue returns to. A new one will take its place.',
    confirm: 'Start over',
  },
  loadFailed:
    'That part of the game could not be loaded. Check your connection, then try again or reload.',
  update: {
    ready: 'A new version is ready.',
    install: 'Update',
    ask: 'Update now?',
    unsaved:
      'Some progress could not be saved, and updating will lose it. Download it first, and import it from Settings afterwards.',
    anyway: 'Update anyway',
  },
};
