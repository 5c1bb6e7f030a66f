import book from 'virtual:glyph/open-book';
import { useDeferredValue, useState, type KeyboardEvent, type ReactElement } from 'react';
import { glyph } from '../../art/kit/glyph';
import { NO_TOTALS } from '../../rules/hall/totals';
import { Art } from '../kit/Art';
import { Choice } from '../kit/Choice';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { TextField } from '../kit/TextField';
import { latestTotals, useFromHistory } from '../score/useHistory';
import { CHAPTERS } from './chapters';
import './codex.css';
import { Contents } from './Contents';
import { EntryPage } from './EntryPage';
import { Filters, passes, type Filter } from './Filters';
import { MarksContext } from './marks';
import { useEntries } from './useEntries';

const LONGEST_QUERY = 40;
const BLANK_PAGE = glyph(book, '#dfbf80');

/** An open book: a chapter's contents on the left, and the chosen entry on the right. */
export function Codex(): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const [chapterId, setChapterId] = useState<string>(CHAPTERS[0].id);
  const [typed, setTyped] = useState('');
  const [chosenKey, setChosenKey] = useState<string>();
  const query = useDeferredValue(typed.trim());
  const [filter, setFilter] = useState<Filter>({});
  const unfiltered = useEntries(chapterId, query);
  const entries = unfiltered.filter((entry) => passes(entry, filter));
  const marks = useFromHistory('marks', latestTotals)?.marks;
  const shown = entries.find(({ key }) => key === chosenKey) ?? entries[0];

  function search(words: string): void {
    setTyped(words);
    setChosenKey(undefined);
  }

  function turnTo(id: string): void {
    setChapterId(id);
    setFilter({});
    search('');
  }

  function leaveSearch(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Escape') return;
    search('');
    event.currentTarget.blur();
  }

  return (
    <MarksContext value={marks ?? NO_TOTALS.marks}>
      <Choice
        label={t('codex.chapters')}
        options={CHAPTERS.map(({ id, icon }) => ({
          value: id,
          label: t(`codex.chapter.${id}`),
          icon,
        }))}
        value={query ? '' : chapterId}
        onChange={turnTo}
        className="codex-tabs"
      />
      <div className="codex-book">
        <div className="codex-page">
          <div className="flex items-center gap-3 pr-2 pb-2 compact:gap-1.5 compact:pr-0 compact:pb-0.5">
            <TextField
              label={t('codex.search')}
              placeholder={t('codex.searchHint')}
              value={typed}
              maxLength={LONGEST_QUERY}
              onChange={search}
              onKeyDown={leaveSearch}
              className="w-0 flex-1 shadow-none compact:px-2 compact:text-base"
            />
            <Filters entries={unfiltered} filter={filter} onChange={setFilter} />
            <p role="status" className={isCompact ? 'sr-only' : 'min-w-20 text-right text-faded'}>
              {t('codex.entries', { count: entries.length })}
            </p>
          </div>
          {shown ? (
            <Contents
              key={query || chapterId}
              entries={entries}
              shownKey={shown.key}
              onChoose={setChosenKey}
            />
          ) : (
            <div className="m-auto max-w-full px-6 compact:px-0 text-center">
              <p className="text-2xl wrap-anywhere compact:text-base text-ink">
                {unfiltered.length > 0 ? t('codex.filter.none') : t('codex.nothing', { query })}
              </p>
              {unfiltered.length === 0 && (
                <p className="mt-1 text-lg compact:text-sm text-faded">{t('codex.nothingHint')}</p>
              )}
            </div>
          )}
        </div>
        <div className="codex-page">
          {shown ? (
            <EntryPage key={shown.key} entry={shown} />
          ) : (
            <Art drawing={BLANK_PAGE} size={180} className="m-auto opacity-40" />
          )}
        </div>
      </div>
    </MarksContext>
  );
}
