// Each Pokémon before and after, with its notices.

import { byId, make, paragraphs } from "./dom";
import { picture } from "./pictures";
import type { Card, Line, Plan } from "./protocol";

/** What `earlier` lacks is marked as new. */
function side(caption: string, card: Card, earlier: Card) {
  const known = [earlier.title, ...earlier.facts];
  const fact = (text: string) => make("div", "", known.includes(text) ? text : make("ins", "", text));
  const name = make("div", "", `${caption}: `, make("strong", "", card.name));
  return make("div", "", picture(card.look), name, ...[card.title, ...card.facts].map(fact));
}

function entry(line: Line, [before, after]: Plan["pairs"][number] | [] = []) {
  const fate = line.status === "copied" ? line.to : line.status;
  return make(
    "li",
    "",
    make("p", "", make("strong", "", `${line.name}, ${line.from}${fate ? ` → ${fate}` : ""}`)),
    ...(before ? [side("Before", before, before)] : []),
    ...(before && after ? [side("After", after, before)] : []),
    ...paragraphs(line.status === "refused" ? "refusal" : "warning", line.notices),
  );
}

export function showPairs({ pairs, preview, report }: Plan) {
  const lines = report?.pokemon ?? preview;
  const restored = lines.length - pairs.length;
  byId("pairs").replaceChildren(...lines.map((line, index) => entry(line, pairs[index - restored])));
}
