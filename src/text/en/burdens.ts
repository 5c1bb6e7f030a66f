export const burdens = {
  Gash: { name: 'Gash' },
  Daze: { name: 'Daze' },
  Scorch: { name: 'Scorch' },
  Splinter: { name: 'Splinter' },
  Frostbite: { name: 'Frostbite' },
  Goo: { name: 'Goo' },
  LitBomb: { name: 'Lit Bomb' },
  Dread: { name: 'Dread' },
  Debt: { name: 'Debt' },
  BloodPact: { name: 'Blood Pact' },
  Butterfingers: { name: 'Butterfingers' },
};
