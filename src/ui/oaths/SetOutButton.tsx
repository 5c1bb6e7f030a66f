import { useState, type ReactElement, type ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Dialog';
import { useText } from '../kit/services';

interface SetOutButtonProps {
  /** What would be lost, if anything. It is then asked first. */
  warning: string | null;
  isMain?: boolean;
  onSetOut: () => void;
  children: ReactNode;
}

export function SetOutButton(props: SetOutButtonProps): ReactElement {
  const { warning, isMain = true, onSetOut, children } = props;
  const { t } = useText();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        tone={isMain ? 'green' : 'stone'}
        icon={isMain ? ICONS.flag : undefined}
        onClick={() => (warning ? setAsking(true) : onSetOut())}
        className="flex-none"
      >
        {children}
      </Button>
      {isAsking && (
        <Confirm
          title={t('menu.overwrite.title')}
          confirmLabel={t('menu.overwrite.confirm')}
          onConfirm={() => {
            setAsking(false);
            onSetOut();
          }}
          onCancel={() => setAsking(false)}
        >
          {warning}
        </Confirm>
      )}
    </>
  );
}
