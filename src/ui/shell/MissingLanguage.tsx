import type { ReactElement } from 'react';
import { definitionOf, type Language } from '../../text/language';
import { Button } from '../kit/Button';
import { Panel } from '../kit/Panel';

/** Stands outside the shell, which cannot be drawn until some language has arrived. */
export function MissingLanguage({ language }: { language: Language }): ReactElement {
  const { body, retry } = definitionOf(language).downloadFailed;
  return (
    <Panel
      role="alert"
      lang={language}
      surface="paper"
      className="fixed inset-x-2 top-[max(1rem,env(safe-area-inset-top))] mx-auto flex w-fit items-center gap-4 px-4 pt-2 pb-3 text-lg"
    >
      {body}
      <Button tone="green" onClick={() => location.reload()}>
        {retry}
      </Button>
    </Panel>
  );
}
