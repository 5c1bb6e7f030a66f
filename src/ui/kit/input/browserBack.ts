import { useEffect } from 'react';
import { perform } from './actions';

/**
 * Away from the title, the page stands this many history entries above its first. Each Back is
 * undone at once, and the spare entries take the presses that come before it is.
 */
const HELD_DEPTH = 3;

let holders = 0;
let onHoldersChanged: (() => void) | undefined;
let currentAddress = location.href;

function countHolders(change: number): void {
  holders += change;
  // One dialog may be giving way to the next.
  queueMicrotask(() => onHoldersChanged?.());
}

/** While anything holds it, the browser's Back is the `back` action and does not leave the game. */
export function useHoldBrowserBack(isHolding = true): void {
  useEffect(() => {
    if (!isHolding) return;
    countHolders(1);
    return () => countHolders(-1);
  }, [isHolding]);
}

/** Changes the page's address, in every one of its history entries as it comes to them. */
export function replaceAddress(address: URL): void {
  currentAddress = address.href;
  history.replaceState(history.state, '', address);
}

function currentDepth(): number {
  const state: { depth?: number } | null = history.state;
  return state?.depth ?? 0;
}

export function listenToBrowserBack(): void {
  // A restored tab may have kept only the entry that it stood in.
  let depth = Math.min(currentDepth(), history.length - 1);
  /** Where the game itself has asked the browser to go. */
  let destination: number | undefined;
  let hasEntriesAhead = false;

  function settle(): void {
    const wanted = holders > 0 ? HELD_DEPTH : 0;
    if (destination !== undefined || depth === wanted) return;
    if (wanted < depth || hasEntriesAhead) {
      // Chromium's Back skips a page that adds entries after a Back, so the old ones are reused.
      destination = wanted;
      history.go(wanted - depth);
      return;
    }
    while (depth < wanted) {
      depth += 1;
      history.pushState({ depth }, '');
    }
  }

  function onPopState(): void {
    const arrivedAt = currentDepth();
    // An entry without state was made by editing the address's fragment, and has none ahead.
    const isOwnEntry = history.state !== null;
    const isBack = isOwnEntry && arrivedAt < depth && arrivedAt !== destination;
    depth = arrivedAt;
    destination = undefined;
    hasEntriesAhead = isOwnEntry && holders > 0;
    if (!isOwnEntry) currentAddress = location.href;
    history.replaceState({ depth }, '', currentAddress);
    if (isBack) perform('back');
    settle();
  }

  history.replaceState({ depth }, '');
  window.addEventListener('popstate', onPopState);
  onHoldersChanged = () => {
    if (holders === 0) hasEntriesAhead = false;
    settle();
  };
  // A reload opens the title, in whichever entry the page stood.
  settle();
}
