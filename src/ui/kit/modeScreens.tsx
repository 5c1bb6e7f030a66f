import type { ComponentType, ReactElement } from 'react';
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  EventFromLogic,
  SnapshotFrom,
} from 'xstate';
import type { ModeName } from '../../flow/mode';
import type { SaveFormat } from '../../save/slot';

/** A screen draws only from its snapshot, which stands still while the screen fades out. */
export interface ScreenProps<Machine extends AnyStateMachine> {
  snapshot: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
}

interface ModeParts<Machine extends AnyStateMachine> {
  machine: Machine;
  /** By the `meta.screen` of the machine's states. */
  screens: Record<string, ComponentType<ScreenProps<Machine>>>;
  /** What the mode stores. The title reports whichever of these cannot be read. */
  saves: readonly SaveFormat[];
}

export interface Mode {
  machine: AnyStateMachine;
  saves: readonly SaveFormat[];
  show: (screen: string, snapshot: AnyMachineSnapshot, send: AnyActorRef['send']) => ReactElement;
}

export type Modes = Partial<Record<ModeName, () => Promise<Mode>>>;

/** Joins a mode's machine to its screens, and hides its types from the shell. */
export function defineMode<Machine extends AnyStateMachine>({
  machine,
  screens,
  saves,
}: ModeParts<Machine>): Mode {
  return {
    machine,
    saves,
    show(screen, snapshot, send) {
      const Screen = screens[screen];
      if (!Screen) throw new Error(`The ${machine.id} mode has no screen named "${screen}"`);
      return <Screen snapshot={snapshot as SnapshotFrom<Machine>} send={send} />;
    },
  };
}
