/** Each totem's colour, shared by its carving and by the badge on the enemies that it blesses. */
export const TOTEM_COLOURS = {
  fury_totem: '#f0483a',
  gale_totem: '#4fd8f0',
  stone_totem: '#b9c0cc',
  ruin_totem: '#ffa62e',
} as const;
