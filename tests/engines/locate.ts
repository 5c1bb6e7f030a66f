import type * as TestingLibrary from '@testing-library/dom';

/** By role and a pattern for the whole name, or by a selector where only data tells things apart. */
export type Target = { role: string; name?: string } | { css: string };

/** Runs in the page. Finds the first match that is enabled, and a point at which it is on top. */
export function locate(target: Target) {
  const library: typeof TestingLibrary = Reflect.get(window, 'TestingLibraryDom');
  const matches =
    'css' in target
      ? [...document.querySelectorAll<HTMLElement>(target.css)]
      : library.queryAllByRole(document.body, target.role, {
          name: RegExp(`^(${target.name ?? '.*'})$`),
          // Whatever is hidden is not on top, which is far quicker to tell.
          hidden: true,
        });

  const fractions = [0.5, 0.25, 0.75];
  for (const element of matches) {
    if (element.matches(':disabled, [aria-disabled="true"]')) continue;
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = fractions
      .flatMap((down) =>
        fractions.map((across) => ({
          x: Math.round(left + width * across),
          y: Math.round(top + height * down),
        })),
      )
      .find(({ x, y }) => element.contains(document.elementFromPoint(x, y)));
    if (point) return point;
  }
  throw new Error(`${matches.length} match ${JSON.stringify(target)}, and none can be reached`);
}
