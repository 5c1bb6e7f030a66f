export const duos = {
  DwarfCannon: { name: 'Dwarf Cannon' },
  HoldThisRod: { name: 'Hold This Rod' },
  AppleShot: { name: 'Hold Still' },
  ClayPigeons: { name: 'Clay Pigeons' },
  SpecialDelivery: { name: 'Special Delivery' },
  GroupHug: { name: 'Group Hug' },
  GrandFinale: { name: 'Fireworks' },
  OpinionatedArrow: { name: 'Wilful Arrow' },
  FriendlyWager: { name: 'Friendly Wager' },
  EmptyYourPockets: { name: 'Empty Your Pockets' },
  SawnInHalf: { name: 'Sawn in Half' },
  IsThisYourCard: { name: 'Is This Your Card?' },
};
