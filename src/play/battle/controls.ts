import { createSignal, type Unsubscribe } from '../../rules/core/signal';
import type { FieldScene } from '../../scene/field';
import { openingCamera, type Camera, type Pixel } from './camera';

/** A `slot` is selected whether or not a tower stands on it. */
export type Selection =
  | { readonly kind: 'hero' | 'enemy'; readonly unitId: number }
  | { readonly kind: 'slot'; readonly slot: number };

/** What the next click on the field, or the end of a drag, will aim. */
export type Aim =
  | { readonly kind: 'card'; readonly pileCardId: number }
  | { readonly kind: 'skill'; readonly skillId: string }
  | { readonly kind: 'potion'; readonly pocket: number }
  | { readonly kind: 'rally'; readonly slot: number };

/** What the field and the panels both need to know of the interface. None of it is saved. */
export interface ControlState {
  readonly selection: Selection | null;
  /** The selected unit's panel is a strip, whoever is selected, until it is unfolded. */
  readonly isPanelFolded: boolean;
  /** The hero being dragged to a new place. Dragging does not select it. */
  readonly draggedHeroId: number | null;
  /** Whether the selected hero's range square is shown. */
  readonly showsRange: boolean;
  /** Whether the ground's signs show only when they are asked for. */
  readonly holdsBackSigns: boolean;
  /** A tower that might be built on a slot, or upgraded to, whose range is shown. */
  readonly towerPreview: { readonly slot: number; readonly towerId: string } | null;
  readonly aim: Aim | null;
  /** The card of the hand that is pointed at or focused. */
  readonly hoveredCardId: number | null;
  /** On the screen, while it is over the field. */
  readonly pointer: Pixel | null;
  readonly camera: Camera;
}

export interface Controls {
  get: () => ControlState;
  set: (change: Partial<ControlState>) => void;
  /** Also drops whatever belonged to the selection before. */
  select: (selection: Selection | null) => void;
  /** Leaves a slot or an enemy for the hero who was selected before it, if there was one. */
  returnToHero: () => void;
  /** Closes a slot's ring, and selects whatever was selected before it. */
  leaveSlot: () => void;
  subscribe: (listener: () => void) => Unsubscribe;
  /** Tells the interface that a move was ordered with no hero to make it. */
  askForHero: () => void;
  onAskedForHero: (listener: () => void) => Unsubscribe;
}

export function createControls(scene: FieldScene): Controls {
  const changed = createSignal();
  const askedForHero = createSignal();
  let hero: Selection | null = null;
  let beforeSlot: Selection | null = null;
  let state: ControlState = {
    selection: null,
    isPanelFolded: false,
    draggedHeroId: null,
    showsRange: false,
    holdsBackSigns: false,
    towerPreview: null,
    aim: null,
    hoveredCardId: null,
    pointer: null,
    camera: openingCamera(scene),
  };

  function set(change: Partial<ControlState>): void {
    state = { ...state, ...change };
    changed.raise();
  }

  function select(selection: Selection | null): void {
    if (selection === null || selection.kind === 'hero') hero = selection;
    if (selection?.kind !== 'slot') beforeSlot = selection;
    const showsRange = state.showsRange && selection?.kind === 'hero';
    const aim = state.aim?.kind === 'rally' ? null : state.aim;
    set({ selection, showsRange, aim, towerPreview: null });
  }

  return {
    get: () => state,
    set,
    select,
    returnToHero: () => select(hero),
    leaveSlot: () => select(beforeSlot),
    subscribe: changed.listen,
    askForHero: askedForHero.raise,
    onAskedForHero: askedForHero.listen,
  };
}
