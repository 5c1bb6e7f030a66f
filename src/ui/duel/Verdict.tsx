import type { ReactElement } from 'react';
import { PALETTE } from '../../art/kit/palette';
import type { DuelResult } from '../../rules/duel/state';
import { Banner } from '../kit/Banner';
import { Button } from '../kit/Button';
import { useBack } from '../kit/input/actions';
import { useText } from '../kit/services';

export function VerdictBanner({ result }: { result: DuelResult }): ReactElement {
  const { t } = useText();
  return (
    <Banner
      colour={result === 'won' ? PALETTE.leaf : PALETTE.iron}
      width={260}
      className="scale-150 animate-pop"
    >
      {t(`duel.${result}`)}
    </Banner>
  );
}

export function Verdict({
  result,
  onDone,
}: {
  result: DuelResult;
  onDone: () => void;
}): ReactElement {
  useBack(onDone);
  const { t } = useText();
  return (
    <div
      data-floats
      className="absolute inset-0 z-20 flex flex-col items-center justify-center gap-10 bg-ink/45 pb-24 compact:gap-6 compact:pb-12"
    >
      <VerdictBanner result={result} />
      <Button autoFocus tone="green" size="large" onClick={() => onDone()}>
        {t('duel.continue')}
      </Button>
    </div>
  );
}
