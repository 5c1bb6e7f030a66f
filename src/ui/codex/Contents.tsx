import { memo, use, type ReactElement } from 'react';
import { playSound } from '../../audio/sound';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import type { Entry } from './entry';
import { MARK_ICONS, MarksContext } from './marks';
import { Plate } from './Plate';

interface TileProps {
  entry: Entry;
  isShown: boolean;
  onChoose: (key: string) => void;
}

/** The browser's own radio button, so that turning a page redraws two tiles and not a chapter. */
const Tile = memo(function Tile({ entry, isShown, onChoose }: TileProps): ReactElement {
  const mark = use(MarksContext)[entry.key];
  function choose(): void {
    playSound('click');
    onChoose(entry.key);
  }
  return (
    <label data-entry={entry.key} data-mark={mark} className="codex-tile">
      <Plate entry={entry} size={useFrame().isCompact ? 44 : 66} />
      {entry.name}
      {mark && <Art drawing={MARK_ICONS[mark]} size={22} className="absolute top-0 right-1" />}
      <input
        type="radio"
        name="codex-entry"
        checked={isShown}
        onChange={choose}
        className="absolute inset-0 size-full cursor-pointer scroll-m-8 appearance-none rounded-lg"
      />
    </label>
  );
});

interface ContentsProps {
  entries: readonly Entry[];
  shownKey: string;
  onChoose: (key: string) => void;
}

/** Entries under their headings. It is one stop for Tab, and the arrow keys turn the pages. */
export function Contents({ entries, shownKey, onChoose }: ContentsProps): ReactElement {
  const { t } = useText();
  const groups = [...new Set(entries.map(({ group }) => group))];
  return (
    <div role="radiogroup" aria-label={t('codex.contents')} className="scrolls pr-1 compact:pr-0">
      {groups.map((heading) => (
        <div key={heading} role="group" aria-label={heading}>
          <h2 className="codex-heading">{heading}</h2>
          <div className="grid grid-cols-5 gap-0.5 p-1 compact:grid-cols-[repeat(auto-fill,minmax(76px,1fr))] compact:gap-0 compact:px-0 compact:py-0.5">
            {entries
              .filter(({ group }) => group === heading)
              .map((entry) => (
                <Tile
                  key={entry.key}
                  entry={entry}
                  isShown={entry.key === shownKey}
                  onChoose={onChoose}
                />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
