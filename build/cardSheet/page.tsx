import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { stockHero } from '../../src/art/cards/picture/cast.ts';
import { compose, PICTURE_BOUNDS } from '../../src/art/cards/picture/compose.ts';
import { pictureOf } from '../../src/art/cards/picture/plainPicture.ts';
import { toDataUrl } from '../../src/art/kit/drawing.ts';
import { glyphPath } from '../../src/art/kit/namedGlyphs.ts';
import { CARDS } from '../../src/content/cards/cards.ts';
import type { Picture } from '../../src/content/pictures/picture.ts';
import type { SheetOptions } from './options.ts';
import { samplesOfParts } from './parts.ts';
import './page.css';

declare const SHEET: SheetOptions;

const cards = CARDS.filter(
  ({ id, owner, kind, rarity }) =>
    SHEET.names.length === 0 ||
    [id, owner ?? 'tactic', kind, rarity].some((name) => SHEET.names.includes(name)),
);

function captioned(caption: string, picture: Picture, owner: string | null = null): ReactElement {
  const markup = compose(picture, {
    owner: stockHero(owner ?? 'warrior'),
    partner: stockHero('magician'),
    glyphPath,
  });
  return (
    <figure key={caption}>
      <img src={toDataUrl({ markup, bounds: { ...PICTURE_BOUNDS, height: 148 } })} alt="" />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

const main = document.querySelector('main') ?? document.body;
try {
  const sheet = SHEET.parts
    ? samplesOfParts().map(([caption, picture]) => captioned(caption, picture))
    : cards.map(({ id, art, owner }) => captioned(id, pictureOf(art), owner));
  flushSync(() => createRoot(main).render(sheet));
  await Promise.all([...document.images].map((image) => image.decode()));
} finally {
  main.dataset.ready = '';
}
