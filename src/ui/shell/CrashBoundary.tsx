import { Component, type ReactElement, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { downloadSaves } from '../kit/download';
import { useStorage, useText } from '../kit/services';
import { Interruption } from './Interruption';

function CrashScreen({ cause }: { cause: string }): ReactElement {
  const { t } = useText();
  const storage = useStorage();

  return (
    <Interruption
      screen="crash"
      title={t('common.crash.title')}
      buttons={
        <>
          <Button onClick={() => downloadSaves(storage)}>{t('common.crash.download')}</Button>
          <Button tone="green" onClick={() => location.reload()}>
            {t('common.crash.reload')}
          </Button>
        </>
      }
    >
      <p className="text-xl compact:text-base">{t('common.crash.body')}</p>
      <p className="mt-3 wrap-anywhere text-faded select-text">{cause}</p>
    </Interruption>
  );
}

interface CrashState {
  cause: string | null;
}

/** Catches what React throws, and also what a timer, a frame or an event handler throws. */
export class CrashBoundary extends Component<{ children: ReactNode }, CrashState> {
  override state: CrashState = { cause: null };

  static getDerivedStateFromError(error: unknown): CrashState {
    return { cause: String(error) };
  }

  // An event with no error is only a browser's warning, such as a late resize notification.
  private readonly onError = ({ error }: ErrorEvent): void => {
    if (error) this.setState({ cause: String(error) });
  };

  override componentDidMount(): void {
    window.addEventListener('error', this.onError);
  }

  override componentWillUnmount(): void {
    window.removeEventListener('error', this.onError);
  }

  override render(): ReactNode {
    const { cause } = this.state;
    return cause === null ? this.props.children : <CrashScreen cause={cause} />;
  }
}
