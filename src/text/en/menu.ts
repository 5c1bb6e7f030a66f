export const menu = {
  title: 'Heroes Are Made',
  logoTop: 'Heroes',
  logoBottom: 'Are Made',
  tagline: 'A hero is not born; a hero is made.',
  newExpedition: 'New Expedition',
  continue: 'Continue',
  frontier: 'Frontier',
  trials: 'Trials',
  replays: 'Replays',
  codex: 'Codex',
  settings: 'Settings',
  credits: 'Credits',
  hint: {
    newExpedition: 'Escort the wagon through three lands and slay the Demon King.',
    frontier: 'Hold the lanes with towers, a hero and two spells.',
    trials: 'Climb a ladder of turn-based card duels.',
  },
  overwrite: {
    title: 'Start over?',
    body: 'An expedition is already on the road. A new one will take its place.',
    confirm: 'Start over',
  },
  loadFailed:
    'That part of the game could not be loaded. Check your connection, then try again or reload.',
  update: { ready: 'A new version is ready.', install: 'Update' },
};
