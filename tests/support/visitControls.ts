import { getConfig } from '@testing-library/react';
import type { UserEvent } from '@testing-library/user-event';

const CONTROLS = 'button:not([aria-disabled="true"]), [role="button"]:not([aria-disabled="true"])';
const SECTIONS = '[role="group"], section, ul, [role="dialog"], body';
/** These put controls away before they are visited, or open a page that is visited by itself or spends nothing. */
const UNVISITED =
  /^(Close|Cancel|Resume|Discard a card|Fold the panel|Codex|Settings|Party|Deck|Equipment\d*|\w+ pile.*)$/;

export type Gesture = (user: UserEvent, control: HTMLElement) => Promise<void>;

export const labelOf = (control: Element) =>
  control.getAttribute('aria-label') ?? control.textContent.trim();

const tabsLast = (a: Element, b: Element) =>
  Number(a.role === 'radio') - Number(b.role === 'radio');

function openDialog() {
  return [...document.querySelectorAll('[role="dialog"]')].at(-1);
}

function controlsInReach() {
  return [...(openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
}

/** jsdom lays nothing out, so a control's place in the page's order stands for its position. */
function pressTwice(keys: string): Gesture {
  // The wrapper makes both presses one gesture, with no time between them.
  return (user, control) =>
    getConfig().asyncWrapper(async () => {
      const place = controlsInReach().indexOf(control);
      await user.pointer({ keys, target: control });
      const controls = controlsInReach();
      const target = controls.includes(control) ? control : (controls[place] ?? controls.at(-1));
      await user.pointer({ keys, target });
    });
}

export const GESTURES: Record<string, Gesture> = {
  'a double click': pressTwice('[MouseLeft]'),
  'a double tap': pressTwice('[TouchA]'),
  'a held key': (user, control) => {
    control.focus();
    // A radio button takes Space alone.
    return user.keyboard(control.role === 'radio' ? '[Space>4/]' : '{Enter>4/}');
  },
};

/**
 * Yields one control of each kind in each section of the page, and of whatever appears as the
 * caller presses them. The newest come first, so a tab or a dialog is finished before it is left.
 */
export async function* visitControls(user: UserEvent, skipped: readonly string[] = []) {
  const visited = new Map<Element | null, Set<string>>();
  const appearedAt = new Map<Element, number>();

  function kindsBeside(control: Element) {
    const section = control.closest(SECTIONS);
    if (!visited.has(section)) visited.set(section, new Set());
    return visited.get(section)!;
  }

  /** Cards and items are of one kind each; other controls differ by their words. */
  function kindOf(control: HTMLElement) {
    if (control.dataset.card) return 'card';
    if (control.dataset.item) return 'item';
    return control.dataset.choice ?? labelOf(control).split(/[\d:,]/)[0]!;
  }

  for (let step = 0; ; step += 1) {
    const controls = controlsInReach();
    for (const control of controls) if (!appearedAt.has(control)) appearedAt.set(control, step);
    const [next] = controls
      .filter((each) => each.ariaChecked !== 'true' && each.ariaPressed !== 'true')
      .filter((each) => !UNVISITED.test(labelOf(each)) && !kindsBeside(each).has(kindOf(each)))
      .filter((each) => !skipped.includes(labelOf(each)))
      .toSorted((a, b) => appearedAt.get(b)! - appearedAt.get(a)! || tabsLast(a, b));
    if (next) {
      kindsBeside(next).add(kindOf(next));
      yield next;
      continue;
    }
    const dialog = openDialog();
    if (!dialog) return;
    await user.keyboard('{Escape}');
    if (dialog.isConnected) return;
  }
}
