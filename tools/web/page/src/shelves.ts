// The party and the boxes, with a tick for each Pokémon and each box.

import { byId, make, paragraphs, show } from "./dom";
import { picture } from "./pictures";
import type { Card, Shelf } from "./protocol";

const checkbox = () => Object.assign(make("input", ""), { type: "checkbox", checked: true });
const singles = (within: Element) => [...within.querySelectorAll<HTMLInputElement>(".cards input")];

function single({ name, title, look }: Card) {
  return make("label", "", checkbox(), picture(look), make("strong", "", name), " ", make("span", "", title));
}

function group({ name, cards }: Shelf["groups"][number]) {
  const whole = checkbox();
  const legend = make("legend", "", make("label", "", whole, " ", name));
  const fieldset = make("fieldset", "", legend, make("div", "cards", ...cards.map(single)));
  whole.addEventListener("change", () => singles(fieldset).forEach((it) => (it.checked = whole.checked)));
  return fieldset;
}

/** Everybody is ticked, unless `earlier` ticks say otherwise. */
export function showShelves(shelves: Shelf[], earlier: boolean[][]) {
  byId("sources-status").replaceChildren(
    ...shelves.flatMap(({ title, remarks, warnings }) => [
      make("p", "", make("strong", "", title), `. ${remarks.join(" ")}`),
      ...paragraphs("warning", warnings),
    ]),
  );
  const parts = shelves.map(({ title, groups }, index) => {
    const part = make("div", "", ...groups.map(group));
    if (shelves.length > 1) part.prepend(make("h3", "", title));
    singles(part).forEach((it, at) => (it.checked = earlier[index]?.[at] ?? true));
    return part;
  });
  byId("shelves").replaceChildren(...parts);
  const anybody = shelves.some((it) => it.groups.length > 0);
  show("language-choice", true);
  show("no-sources", !anybody);
  show("who", anybody);
}

export function tickAll(checked: boolean) {
  singles(byId("shelves")).forEach((it) => (it.checked = checked));
}

/** For each file, who is ticked. */
export function ticks(): boolean[][] {
  return [...byId("shelves").children].map((part) => singles(part).map((it) => it.checked));
}

/** Makes each box's own tick say whether all, some or none of it go. */
export function sumUpTicks() {
  for (const fieldset of byId("shelves").querySelectorAll("fieldset")) {
    const checked = singles(fieldset).map((it) => it.checked);
    const whole = fieldset.querySelector("input");
    if (!whole) continue;
    whole.checked = checked.every(Boolean);
    whole.indeterminate = !whole.checked && checked.some(Boolean);
  }
}
