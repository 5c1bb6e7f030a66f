/** The names that the rules give: the first party's until it is named, and recruits'. */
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

/** What a new party is called, by race. No name is in two lists. */
export const PARTY_NAMES: Readonly<Record<string, readonly string[]>> = {
  human: [
    'Ansel',
    'Wren',
    'Corin',
    'Tamsin',
    'Edric',
    'Marlow',
    'Odile',
    'Perrin',
    'Hollis',
    'Isolde',
    'Jasper',
    'Linnet',
    'Osric',
    'Quill',
    'Sabine',
    'Tilda',
  ],
  elf: [
    'Alder',
    'Briar',
    'Caelum',
    'Elowen',
    'Faelan',
    'Ilyra',
    'Lirien',
    'Maelis',
    'Nerys',
    'Oriel',
    'Rowan',
    'Sorrel',
    'Thalia',
    'Vael',
    'Willow',
    'Yarrow',
  ],
  dwarf: [
    'Borin',
    'Dagna',
    'Durgan',
    'Flint',
    'Gerda',
    'Gunnar',
    'Haldor',
    'Hilde',
    'Keld',
    'Magda',
    'Norri',
    'Orsik',
    'Runa',
    'Skarn',
    'Torvald',
    'Ulfa',
  ],
  demon: [
    'Azrik',
    'Belial',
    'Cinder',
    'Draxa',
    'Ferox',
    'Hexa',
    'Ignis',
    'Kazimir',
    'Lilu',
    'Malvo',
    'Nyx',
    'Pyra',
    'Sable',
    'Soot',
    'Vex',
    'Zagan',
  ],
};

const SPELT_NAMES: ReadonlySet<string> = new Set([
  ...STOCK_NAMES,
  ...Object.values(PARTY_NAMES).flat(),
]);

/** Whether it has a spelling in every language. */
export function isStockName(name: string): boolean {
  return SPELT_NAMES.has(name);
}
