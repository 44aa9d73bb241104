// The only way that anything gets into the page. Strings become text, never markup.

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export const input = (id: string) => byId(id) as HTMLInputElement;
export const select = (id: string) => byId(id) as HTMLSelectElement;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export const paragraphs = (className: string, texts: string[]) => texts.map((it) => make("p", className, it));

export function say(id: string, text: string) {
  byId(id).textContent = text;
}

export function show(id: string, shown: boolean) {
  byId(id).hidden = !shown;
}
