import { cardPreviewOf } from '../../../play/battle/aimPreview';
import { pixelOf, screenPixelOf, toScreen, type Pixel } from '../../../play/battle/camera';
import { clickAiming } from '../../../play/battle/clickAiming';
import { closeRing } from '../../../play/battle/closeRing';
import { releaseAim } from '../../../play/battle/fieldOrders';
import type { BattleSession } from '../../../play/battle/session';
import type { HandCard } from '../../../play/battle/views/cardViews';
import type { PagePoint } from '../../cards/useCardGestures';
import type { HandActions } from './Hand';

/** Turns what is done to the hand into commands. `screen` is the element that fills the screen. */
export function handActions(session: BattleSession, screen: HTMLElement | null): HandActions {
  const { controls } = session;

  function pixelAt(at: PagePoint): Pixel | null {
    return screen && screenPixelOf(at, screen.getBoundingClientRect(), controls.get().camera.view);
  }

  function play({ id }: HandCard, targetId?: number): void {
    session.send({ type: 'playCard', pileCardId: id, ...(targetId !== undefined && { targetId }) });
  }

  /** A shape starts where a click would put it, so that keys and sticks have only to adjust it. */
  function takeUp({ id }: HandCard): void {
    closeRing(controls);
    const { camera, pointer } = controls.get();
    const centre = cardPreviewOf(session.battle, id, {})?.shape?.centre;
    const start = centre ? toScreen(camera, pixelOf(centre)) : pointer;
    controls.set({ aim: { kind: 'card', pileCardId: id }, pointer: start });
  }

  /** A portrait stands for its hero. Anywhere else on the dock, the card goes back to the hand. */
  function drop(card: HandCard, at: PagePoint): void {
    const under = document.elementFromPoint(at.clientX, at.clientY);
    const portrait = under?.closest<HTMLElement>('[data-unit]');
    const pixel = pixelAt(at);
    if (portrait) play(card, Number(portrait.dataset.unit));
    else if (pixel && under && !under.closest('[data-dock]')) releaseAim(session, pixel);
  }

  return {
    onPlay: (card) => play(card, clickAiming(card, controls.get().selection).targetId),
    onDiscard: ({ id }) => session.send({ type: 'discard', pileCardId: id }),
    onAim: takeUp,
    onHover: (card) => controls.set({ hoveredCardId: card?.id ?? null }),
    onDrag: (at) => controls.set({ pointer: pixelAt(at) }),
    onDrop(card, at) {
      if (at && controls.get().aim) drop(card, at);
      controls.set({ aim: null, pointer: null });
    },
  };
}
