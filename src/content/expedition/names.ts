/** The names that the game gives heroes. Each has a spelling in every language. */
export const STOCK_NAMES = [
  'Bram',
  'Sylvie',
  'Orin',
  'Mira',
  'Tobin',
  'Yuna',
  'Garrick',
  'Nell',
  'Rook',
  'Hazel',
] as const;
