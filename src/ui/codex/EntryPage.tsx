import { use, type ReactElement } from 'react';
import { Card } from '../cards/Card';
import { EffectLines, KeywordNotes } from '../cards/EffectText';
import { HostNameContext } from '../cards/hostName';
import { printedTextOf } from '../cards/wording';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { passagesOf, type Entry, type EntryFigure, type Form, type Passage } from './entry';
import { MARK_ICONS, MarksContext } from './marks';
import { Plate } from './Plate';

/** A page of cards has little room for its picture, and one of words alone has plenty. */
const PLATE_SIZES = { withCards: 76, withFigures: 140, alone: 190 };
const COMPACT_PLATE_SHARE = 0.5;
/** In a smaller frame a card and its upgrade would not be seen whole, side by side, at full size. */
const FULL_CARDS_FROM = { width: 800, height: 480 };
const FORM_HEADING = 'rounded-md bg-umber px-2 text-lg text-cream compact:text-sm';

function plateSizeOf({ cards, figures, forms }: Entry): number {
  if (cards) return PLATE_SIZES.withCards;
  return figures || forms ? PLATE_SIZES.withFigures : PLATE_SIZES.alone;
}

function Figures({ figures }: { figures: readonly EntryFigure[] }): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-x-5 compact:gap-x-3">
      {figures.map(({ label, value, icon }) => (
        <div key={label} className="codex-figure">
          <dt className="flex items-center gap-1.5">
            {icon && <Art drawing={icon} size={22} />}
            {label}
          </dt>
          <dd className="text-ink">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function PassageText({ heading, effects, icon }: Passage): ReactElement {
  return (
    <section>
      <h3 className="codex-heading">
        {icon && <Art drawing={icon} size={26} />}
        {heading}
      </h3>
      <p className="text-[17px] leading-5.5 compact:text-sm/4.5">
        <EffectLines effects={effects} />
      </p>
    </section>
  );
}

function Passages({ passages }: { passages: readonly Passage[] }): ReactElement[] {
  return passages
    .filter((passage) => passage.effects.length > 0)
    .map((passage) => <PassageText key={passage.heading} {...passage} />);
}

function FormText({ hostName, figures, passages, note }: Form): ReactElement {
  const heading = useText().t(`codex.form.${hostName}`);
  return (
    <section aria-label={heading} className="grid gap-1.5">
      <h3 className={FORM_HEADING}>{heading}</h3>
      {figures && <Figures figures={figures} />}
      {note && <p className="text-sm text-faded compact:text-xs">{note}</p>}
      <Passages passages={passages} />
    </section>
  );
}

function Cards({ cards }: Required<Pick<Entry, 'cards'>>): ReactElement {
  const { t } = useText();
  const { width, height } = useFrame();
  const size = width < FULL_CARDS_FROM.width || height < FULL_CARDS_FROM.height ? 'lifted' : 'full';
  const isScaled = cards.some(({ inField }) => inField);
  const hostName = use(HostNameContext);
  return (
    <HostNameContext value={isScaled ? 'field' : hostName}>
      {isScaled && <h3 className={FORM_HEADING}>{t('codex.newHeroInField')}</h3>}
      <div className="flex flex-wrap justify-evenly gap-2 pb-1.5">
        {cards.map(({ caption, card, inField }) => (
          <figure key={caption}>
            <figcaption className="mb-3 text-center text-lg leading-5 text-loss compact:mb-1.5 compact:text-sm/4">
              {caption}
            </figcaption>
            <Card card={card} size={size} effects={inField} />
          </figure>
        ))}
      </div>
    </HostNameContext>
  );
}

export function EntryPage({ entry }: { entry: Entry }): ReactElement {
  const catalogue = useCatalogue();
  const { name, tags, description, figures, cards = [], passages = [], forms = [], note } = entry;
  const { isCompact } = useFrame();
  const { t } = useText();
  const mark = use(MarksContext)[entry.key];
  const plateSize = plateSizeOf(entry) * (isCompact ? COMPACT_PLATE_SHARE : 1);
  const hostName = use(HostNameContext);
  const isInUse = (form: Form): number => Number(form.hostName === hostName);
  const everyPassage = passagesOf(entry);
  const effects =
    everyPassage.length > 0
      ? everyPassage.flatMap((passage) => passage.effects)
      : cards.flatMap(({ card }) => printedTextOf(catalogue, card));
  return (
    <article
      tabIndex={0}
      aria-label={name}
      className="grid grid-cols-1 gap-2.5 scrolls rounded pr-1 pb-1 compact:gap-1.5 compact:text-[13px]"
    >
      <header className="flex items-center gap-4 compact:gap-2">
        <Plate entry={entry} size={plateSize} className="framed rounded-[10px] border-3" />
        <div className="grid gap-1">
          <h2 className="text-[30px] leading-8 text-ink compact:text-xl/5">{name}</h2>
          <ul className="flex flex-wrap gap-1">
            {tags.map((tag) => (
              <li
                key={tag}
                className="rounded-md bg-umber px-2 text-sm text-cream compact:px-1.5 compact:text-xs"
              >
                {tag}
              </li>
            ))}
            {mark && (
              <li className="flex items-center gap-1 rounded-md bg-gain px-2 text-sm text-cream compact:px-1.5 compact:text-xs">
                <Art drawing={MARK_ICONS[mark]} size={16} />
                {t(`hall.mark.${mark}`)}
              </li>
            )}
          </ul>
          {description && (
            <p className="text-[17px] leading-5.5 compact:text-sm/4.5">{description}</p>
          )}
        </div>
      </header>
      {figures && <Figures figures={figures} />}
      <Passages passages={passages} />
      {cards.length > 0 && <Cards cards={cards} />}
      {forms
        .toSorted((a, b) => isInUse(b) - isInUse(a))
        .map((form) => (
          <FormText key={form.hostName} {...form} />
        ))}
      {note && <p className="text-sm text-faded compact:text-xs">{note}</p>}
      <p className="text-faded empty:hidden">
        <KeywordNotes effects={effects} />
      </p>
    </article>
  );
}
