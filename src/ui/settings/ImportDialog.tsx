import clsx from 'clsx';
import { useMemo, type ReactElement } from 'react';
import { FILES } from '../../save/files';
import { FORMATS } from '../../save/formats';
import { FRONTIER_FORMAT } from '../../save/frontier';
import type { Archive } from '../../save/hall/archive';
import { openingChanges } from '../../save/openingChanges';
import { RUN_FORMAT } from '../../save/run';
import { SETTINGS_FORMAT } from '../../save/settings';
import { decode, type SaveFormat } from '../../save/slot';
import type { Files } from '../../save/storage';
import { TRIALS_FORMAT } from '../../save/trials';
import type { Translator } from '../../text/translator';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { faultText } from '../kit/faultText';
import { ScrollingPaper } from '../kit/ScrollingPaper';
import { useStorage, useText } from '../kit/services';
import { ChangeList, type ChangeLine } from './ChangeList';
import { HallCells } from './HallCells';

/** Makes the cell that sums up one store among some files. */
function summary<Value extends object>(
  format: SaveFormat<Value>,
  linesOf: (value: Value, text: Translator) => [headline: string, detail?: string],
): (files: Files, text: Translator) => ReactElement {
  return function cell(files, text) {
    const reading = decode(format, files[FILES[format.store]] ?? null);
    if (reading.status === 'missing') {
      return <td className="text-faded">{text.t('saves.import.nothing')}</td>;
    }
    if (reading.status === 'unreadable') {
      return (
        <td className="text-base text-loss compact:text-sm">{faultText(text, reading.fault)}</td>
      );
    }
    const [headline, detail] = linesOf(reading.value, text);
    return (
      <td>
        {headline}
        <span className="block text-sm text-faded compact:text-xs">{detail}</span>
      </td>
    );
  };
}

const CELLS = {
  run: summary(RUN_FORMAT, ({ run_state: { chapter_index, gold, seed } }, { t }) => [
    t('saves.import.run', { chapter: chapter_index + 1, gold }),
    t('saves.import.seed', { seed }),
  ]),
  frontier: summary(FRONTIER_FORMAT, ({ stars }, { t }) => [
    t('saves.import.stars', { count: Object.values(stars).reduce((sum, each) => sum + each, 0) }),
  ]),
  trials: summary(TRIALS_FORMAT, ({ run: { duels_won, seed } }, { t }) => [
    t('saves.import.duels', { count: duels_won }),
    t('saves.import.seed', { seed }),
  ]),
  settings: summary(SETTINGS_FORMAT, (_, { t }) => [t('saves.import.ownSettings')]),
};

function unreadableAmong(files: Files, text: Translator): ChangeLine[] {
  return Object.values(FORMATS).flatMap((format) => {
    const reading = decode(format, files[FILES[format.store]] ?? null);
    if (reading.status !== 'unreadable') return [];
    const cause = faultText(text, reading.fault);
    return { store: format.store, line: text.t('saveChanges.unreadable', { cause }) };
  });
}

interface ImportDialogProps {
  incoming: Files;
  archive?: Archive;
  /** A large history takes a while, and nothing may be played until it is in. */
  isBusy?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Sets what a file holds beside what it would replace, lists what it cannot keep, and asks. */
export function ImportDialog(props: ImportDialogProps): ReactElement {
  const { incoming, archive, isBusy = false, onConfirm, onCancel } = props;
  const text = useText();
  const { t } = text;
  const present = useStorage().readAll();
  const catalogue = useCatalogue();
  const changes = useMemo(() => openingChanges(catalogue, incoming), [catalogue, incoming]);
  const unreadable = unreadableAmong(incoming, text);
  const total = changes.length + unreadable.length;
  const isWhole = total === 0;

  return (
    <Dialog
      title={t('saves.import.ask')}
      bannerWidth={400}
      onClose={isBusy ? undefined : onCancel}
      className="w-200"
    >
      <ScrollingPaper>
        <table className="w-full table-fixed text-left text-lg wrap-anywhere compact:text-sm/4 compact:[&_td]:py-1 [&_td]:py-1.5 [&_td]:pr-3 [&_th]:font-normal">
          <thead>
            <tr className="text-xl compact:text-base">
              <td className="w-34 compact:w-26" />
              <th scope="col">{t('saves.import.present')}</th>
              <th scope="col">{t('saves.import.incoming')}</th>
            </tr>
          </thead>
          <tbody>
            {(['run', 'frontier', 'trials', 'hall', 'settings'] as const).map((store) => (
              <tr
                key={store}
                className={clsx(
                  'border-t-2 border-dashed border-[#dfbf80]',
                  isWhole && 'h-14 compact:h-8',
                )}
              >
                <th scope="row" className="text-xl compact:text-base">
                  {t(`saves.import.row.${store}`)}
                </th>
                {store === 'hall' ? (
                  <HallCells archive={archive} />
                ) : (
                  <>
                    {CELLS[store](present, text)}
                    {CELLS[store](incoming, text)}
                  </>
                )}
              </tr>
            ))}
          </tbody>
        </table>
        {!isWhole && (
          <div className="border-t-2 border-dashed border-[#dfbf80] pt-2">
            <p className="text-lg text-loss compact:text-base">
              {t('saveChanges.onImport', { total })}
            </p>
            <ChangeList changes={changes} notes={unreadable} />
          </div>
        )}
      </ScrollingPaper>
      <p className="ink mt-3 text-center text-gold compact:mt-1.5 compact:text-sm">
        {t('saves.import.warning')}
      </p>
      <div className="mt-3 grid grid-cols-2 gap-4 compact:mt-1.5 compact:gap-2">
        <Button disabled={isBusy} onClick={() => onCancel()}>
          {t('common.cancel')}
        </Button>
        <Button tone="red" disabled={isBusy} onClick={() => onConfirm()}>
          {t('saves.import.confirm')}
        </Button>
      </div>
    </Dialog>
  );
}
