import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { WINDOW } from '../../src/art/cards/cardPicture.ts';
import { stockHero } from '../../src/art/cards/picture/cast.ts';
import { compose } from '../../src/art/cards/picture/compose.ts';
import { toDataUrl } from '../../src/art/kit/drawing.ts';
import { glyphPath } from '../../src/art/kit/namedGlyphs.ts';
import { CARDS } from '../../src/content/cards/cards.ts';
import type { Picture } from '../../src/content/pictures/picture.ts';
import { CATALOGUE } from '../../src/content/catalogue.ts';
import { plainCard, type CardDef } from '../../src/rules/cards/card.ts';
import { loadTranslator, type Translator } from '../../src/text/translator.ts';
import { Card } from '../../src/ui/cards/Card.tsx';
import { HostNameContext } from '../../src/ui/cards/hostName.ts';
import { CatalogueContext } from '../../src/ui/kit/catalogue.ts';
import { ServicesContext, type Services } from '../../src/ui/kit/services.ts';
import type { SheetOptions } from './options.ts';
import { samplesOfParts } from './parts.ts';
import './page.css';

declare const SHEET: SheetOptions;

const PATIENCE_MS = 80_000;

const cards = CARDS.filter(
  ({ id, owner, kind, rarity }) =>
    SHEET.names.length === 0 ||
    [id, owner ?? 'tactic', kind, rarity].some((name) => SHEET.names.includes(name)),
);

function captioned(caption: string, picture: Picture, card?: CardDef): ReactElement {
  const markup = compose(picture, {
    owner: stockHero(card?.owner ?? 'warrior'),
    partner: stockHero(card?.partner ?? 'magician'),
    glyphPath,
  });
  return (
    <figure key={caption}>
      <img src={toDataUrl({ markup, bounds: WINDOW })} alt="" />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function wholeCards(text: Translator): ReactElement {
  return (
    <ServicesContext value={{ text } as Services}>
      <CatalogueContext value={CATALOGUE}>
        <HostNameContext value={SHEET.size === 'lifted' ? 'duel' : 'field'}>
          {cards.map(({ id }) => (
            <Card key={id} card={plainCard(id)} size={SHEET.size} />
          ))}
        </HostNameContext>
      </CatalogueContext>
    </ServicesContext>
  );
}

/** A card's picture is made only near the view, and a sheet is all in view. */
window.IntersectionObserver = class {
  constructor(private readonly tell: (entries: { isIntersecting: boolean }[]) => void) {}
  observe(): void {
    this.tell([{ isIntersecting: true }]);
  }
  disconnect(): void {}
} as unknown as typeof IntersectionObserver;

async function picturesBaked(): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (document.querySelector('.picture-window:empty') && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Names each card whose text leaves its picture less than a fifth of its height. */
function reportCrowded(): void {
  document.querySelectorAll('.card').forEach((card, index) => {
    const share = (card.querySelector('.card-picture')?.clientHeight ?? 0) / card.clientHeight;
    if (share < 0.2)
      console.log(`${cards[index]?.id} has ${Math.round(share * 100)}% left for its picture`);
  });
}

const main = document.querySelector('main') ?? document.body;
try {
  const text = await loadTranslator(SHEET.language);
  const pictures = (): ReactElement[] =>
    SHEET.parts
      ? samplesOfParts().map(([caption, picture]) => captioned(caption, picture))
      : cards.map((card) => captioned(card.id, card.art.picture, card));
  main.dataset.size = SHEET.size;
  flushSync(() => createRoot(main).render(SHEET.size ? wholeCards(text) : pictures()));
  await picturesBaked();
  await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  reportCrowded();
} finally {
  main.dataset.ready = '';
}
