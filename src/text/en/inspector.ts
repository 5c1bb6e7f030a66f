export const inspector = {
  title: 'Statechart',
  collapse: 'Hide',
  expand: 'Show the statechart',
  stately: 'Open in Stately',
  fit: 'Fit',
  active: 'active',
  savePoint: 'save point',
  events: 'Recent events',
  kind: { received: 'received', emitted: 'emitted', saved: 'saved' },
};
