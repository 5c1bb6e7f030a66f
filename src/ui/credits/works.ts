// Other people's work that ships with the game. These are proper names, so none is translated.

/** The build writes every licence's text to this file. */
export const LICENCES = 'licences.txt';

const OPEN_FONT = { licence: 'SIL OFL 1.1', licenceUrl: 'https://openfontlicense.org' };

export const FONTS = [
  { name: 'Jua', authors: 'The BM JUA Project Authors', ...OPEN_FONT },
  { name: 'Gowun Dodum', authors: 'The Gowun Dodum Project Authors', ...OPEN_FONT },
];

export const ICON_SET = {
  name: 'game-icons.net',
  url: 'https://game-icons.net',
  // The package does not say who drew which icon, so these are the names in the set's license.txt.
  authors:
    'Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion',
  licence: 'CC BY 3.0',
  licenceUrl: 'https://creativecommons.org/licenses/by/3.0/',
};

export const LIBRARIES = {
  MIT: 'React, XState, Stately Inspect, Konva, react-konva, Radix UI, Tailwind CSS, i18next, es-hangul, Zod, Workbox, pure-rand, dagre, clsx, fnv1a, fast-deep-equal, fast-json-stable-stringify',
  ISC: 'idb, flatqueue, d3-zoom, d3-selection',
};
