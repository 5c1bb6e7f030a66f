import { RadioGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import { Pressable } from '../kit/Button';
import { useText } from '../kit/services';
import type { Entry } from './entry';
import { Plate } from './Plate';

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
    <RadioGroup.Root
      aria-label={t('codex.contents')}
      value={shownKey}
      onValueChange={onChoose}
      className="min-h-0 overflow-y-auto pr-1"
    >
      {groups.map((heading) => (
        <div key={heading} role="group" aria-label={heading}>
          <h2 className="codex-heading">{heading}</h2>
          <div className="grid grid-cols-5 gap-0.5 p-1">
            {entries
              .filter(({ group }) => group === heading)
              .map((entry) => (
                <RadioGroup.Item key={entry.key} value={entry.key} asChild>
                  <Pressable data-entry={entry.key} className="codex-tile">
                    <Plate entry={entry} size={66} />
                    {entry.name}
                  </Pressable>
                </RadioGroup.Item>
              ))}
          </div>
        </div>
      ))}
    </RadioGroup.Root>
  );
}
