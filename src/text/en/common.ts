export const common = {
  back: 'Back',
  cancel: 'Cancel',
  close: 'Close',
  confirm: 'Confirm',
  gold: 'Gold',
  unloaded: {
    body: 'This part of the game could not be downloaded. Check your connection.',
    retry: 'Try again',
  },
  turn: {
    ask: 'Make the window wider',
    askByTouch: 'Turn your phone sideways',
    waiting: 'The road runs left to right. Nothing moves until you are back.',
  },
  crash: {
    title: 'The wagon lost a wheel',
    body: 'Something went wrong and the game had to stop. Reload to carry on from your last save.',
    reload: 'Reload',
    download: 'Download save',
  },
};
