const LEFT = 0;
const RIGHT = 2;

/** macOS reports its Ctrl+click, which means a right click, as the left button with Ctrl held. */
export function isRightClick({ button, ctrlKey }: Pick<MouseEvent, 'button' | 'ctrlKey'>): boolean {
  return button === RIGHT || (button === LEFT && ctrlKey);
}
