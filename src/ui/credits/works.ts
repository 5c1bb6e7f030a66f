// Other people's work that ships with the game. These are proper names, so none is translated.

const OPEN_FONT = { licence: 'SIL OFL 1.1', licenceUrl: 'https://openfontlicense.org' };

export const FONTS = [
  { name: 'Jua', authors: 'The BM JUA Project Authors', ...OPEN_FONT },
  { name: 'Gowun Dodum', authors: 'The Gowun Dodum Project Authors', ...OPEN_FONT },
];

export const ICON_SET = {
  name: 'game-icons.net',
  url: 'https://game-icons.net',
  authors:
    'Lorc, Delapouite, Skoll, Sbed, Carl Olsen, Caro Asercion, Cathelineau, DarkZaitzev, Faithtoken, Felbrigg, HeavenlyDog, Irongamer, John Colburn, John Redman, Lord Berandas, PriorBlue, Willdabeast, Zeromancer',
  licence: 'CC BY 3.0',
  licenceUrl: 'https://creativecommons.org/licenses/by/3.0/',
};

export const LIBRARIES = {
  MIT: 'React, XState, Stately Inspect, Konva, react-konva, Radix UI, Tailwind CSS, i18next, es-hangul, Zod, pure-rand, dagre, clsx, fnv1a, fast-deep-equal, fast-json-stable-stringify',
  ISC: 'flatqueue',
};
