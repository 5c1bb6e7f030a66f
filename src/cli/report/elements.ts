import { JSDOM } from 'jsdom';

/** The page is built as nodes, never as markup, so a seed or a name can only ever be text. */
export const { document } = new JSDOM().window;

export type Child = Node | string;

export function element(
  tag: string,
  attributes: Readonly<Record<string, string>>,
  ...children: Child[]
): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** A chart with its title. With no chart, there is no figure. */
export function figure(title: string, note: string, chart: Child | null): HTMLElement[] {
  if (chart === null) return [];
  const caption = element('figcaption', {}, element('h3', {}, title), note);
  return [element('figure', {}, caption, chart)];
}

/** With no figures, there is no section. */
export function section(title: string, figures: readonly HTMLElement[]): HTMLElement[] {
  if (figures.length === 0) return [];
  const grid = element('div', { class: 'figures' }, ...figures);
  return [element('section', {}, element('h2', {}, title), grid)];
}

export function table(headings: readonly string[], rows: readonly string[][]): HTMLElement {
  const line = (tag: string, cells: readonly string[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    'table',
    {},
    element('thead', {}, line('th', headings)),
    element('tbody', {}, ...rows.map((cells) => line('td', cells))),
  );
}
