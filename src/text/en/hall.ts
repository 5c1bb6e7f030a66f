export const hall = {
  tab: { runs: 'Runs' },
  empty: { title: 'The walls are bare.' },
};
