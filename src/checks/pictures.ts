import { stockHero } from '../art/cards/picture/cast';
import { compose } from '../art/cards/picture/compose';
import type { Layer, Picture } from '../content/pictures/picture';
import type { CardArt } from '../content/pieces';
import type { Catalogue } from '../rules/catalogue';
import type { CardDef } from '../rules/cards/card';

const FEWEST_LAYERS = 3;
const MOST_LAYERS = 7;

function pictureIn(card: CardDef & { readonly art?: CardArt }): Picture | undefined {
  return card.art?.picture;
}

/** Draws a card's picture, and throws if it names something that has no drawing. */
export function drawPicture(card: CardDef): void {
  const picture = pictureIn(card);
  const owner = stockHero('warrior');
  if (picture) compose(picture, { owner, partner: owner, glyphPath: () => '' });
}

/** Two pictures are alike if only their backdrops differ, or only their victims. Places and colours do not count. */
function likenesses([sky, ...layers]: Picture, owner: string | null): string[] {
  const named = (some: Layer[]): string =>
    some
      .map((layer) => `${layer.part === 'hero' ? (layer.who ?? owner) : layer.part}:${layer.name}`)
      .toSorted()
      .join();
  return [named(layers), `${sky.tone} ${named(layers.filter(({ part }) => part !== 'foe'))}`];
}

export function unfitPictures({ cards }: Catalogue): string[] {
  const firstWith = new Map<string, string>();
  return Object.values(cards).flatMap((card) => {
    const picture = pictureIn(card);
    if (!picture) return [];
    if (picture.length < FEWEST_LAYERS || picture.length > MOST_LAYERS)
      return `cards/${card.id} needs a picture of ${FEWEST_LAYERS} to ${MOST_LAYERS} layers`;
    const keys = likenesses(picture, card.owner);
    const twin = keys.map((key) => firstWith.get(key)).find((id) => id !== undefined);
    for (const key of keys) firstWith.set(key, card.id);
    return twin ? `${twin}, ${card.id} have nearly the same picture` : [];
  });
}
