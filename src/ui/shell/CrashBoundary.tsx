import { Component, type ReactElement, type ReactNode } from 'react';
import { Banner } from '../kit/Banner';
import { Button } from '../kit/Button';
import { downloadSaves } from '../kit/download';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';

function CrashScreen({ cause }: { cause: string }): ReactElement {
  const { t } = useText();
  const storage = useStorage();

  return (
    <main data-screen="crash" className="absolute inset-0 grid place-items-center bg-well">
      <Panel role="alert" className="w-160 px-6 pt-12 pb-6">
        <Banner width={420} className="absolute -top-9 left-1/2 -translate-x-1/2">
          {t('common.crash.title')}
        </Banner>
        <Panel surface="paper" className="px-6 pt-5 pb-6 text-center">
          <p className="text-xl">{t('common.crash.body')}</p>
          <p className="mt-3 line-clamp-4 text-faded select-text">{cause}</p>
        </Panel>
        <div className="mt-4 grid grid-cols-2 gap-4">
          <Button onClick={() => downloadSaves(storage)}>{t('common.crash.download')}</Button>
          <Button tone="green" onClick={() => location.reload()}>
            {t('common.crash.reload')}
          </Button>
        </div>
      </Panel>
    </main>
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
