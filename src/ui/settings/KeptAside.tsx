import { useState, type ReactElement } from 'react';
import { originOf, storeOf } from '../../save/files';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Dialog';
import { download } from '../kit/download';
import { useStorage, useText } from '../kit/services';

/** Data that could not be read. Only the player ever deletes it. */
export function KeptAside(): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const [doomed, setDoomed] = useState<string | null>(null);
  const kept = Object.entries(storage.readAll())
    .toSorted()
    .flatMap(([file, text]) => {
      const store = storeOf(file);
      return store && originOf(file) ? { file, text, name: t(`saves.store.${store}`) } : [];
    });

  function remove(file: string): void {
    storage.remove(file);
    setDoomed(null);
  }

  return (
    <section className="pt-3 compact:pt-2 compact:text-sm">
      <h2 className="text-[22px] compact:text-lg">{t('saves.aside.title')}</h2>
      <p className="text-faded">{t(kept.length > 0 ? 'saves.aside.body' : 'saves.aside.none')}</p>
      <ul className="mt-1">
        {kept.map(({ file, text, name }) => (
          <li key={file} className="flex items-center gap-2 p-1 pb-1.5">
            <span className="min-w-0 grow leading-5">
              {name}
              <span className="block text-sm wrap-anywhere text-faded compact:text-xs">{file}</span>
            </span>
            <Button size="small" onClick={() => download(file, text)}>
              {t('saves.download')}
            </Button>
            <Button size="small" tone="red" onClick={() => setDoomed(file)}>
              {t('saves.aside.delete')}
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t('saves.aside.ask')}
          confirmLabel={t('saves.aside.delete')}
          onConfirm={() => remove(doomed)}
          onCancel={() => setDoomed(null)}
        >
          {t('saves.aside.warning')}
        </Confirm>
      )}
    </section>
  );
}
