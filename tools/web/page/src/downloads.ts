// The last step: what will be written, the two files, and what to do with them.

import { byId, make, paragraphs, say, show } from "./dom";
import type { Bytes, Plan, Report, Target, Upload } from "./protocol";

const LONG_ENOUGH_TO_SAVE_MS = 60_000;

function offer(id: string, what: string, name: string, bytes: Bytes) {
  say(id, `Download ${what}: ${name}`);
  show(id, bytes.length > 0);
  byId(id).onclick = () => {
    // With any other type, a browser may add an ending to the name.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(make("a", ""), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LONG_ENOUGH_TO_SAVE_MS);
  };
}

function conclusion(report: Report, tally: string): string[] {
  const { destination, copied, skipped, refused, faithful_only, summary } = report;
  if (report.pokemon.length === 0)
    return ["No Pokémon is chosen. The ROM has rental teams, and plays without."];
  return [
    copied > 0 ? `${copied} Pokémon will be copied to ${destination}.` : `Nothing new for ${destination}.`,
    skipped > 0 && `Skipped ${skipped} that it already holds.`,
    refused > 0 && `Refused ${refused}; step 2 says why.`,
    faithful_only > 0 && `The faithful method can copy ${faithful_only} of those.`,
    `In all, ${tally} Left behind: ${summary.left_behind.join(", ") || "nothing"}.`,
  ].filter((it) => it !== false);
}

export function showDownloads(plan: Plan, result: Bytes, target: Target, rom: Upload) {
  const { report, refusal, tally } = plan;
  const waiting = refusal ? "Nothing can be copied yet; step 3 says why." : "Pick your save in step 3.";
  byId("outcome").replaceChildren(
    ...paragraphs("", report ? conclusion(report, tally) : [waiting]),
    ...paragraphs("warning", report?.warnings ?? []),
  );
  const ready = result.length > 0;
  const isOwn = ready && typeof target === "object";
  const name = report?.destination ?? "";
  // Emulators and flash carts look for a save under the ROM's name.
  const stem = (isOwn ? name : rom.name).replace(/(?<=.)\.[^.]*$/, "");
  offer("get-result", target === "zip" ? "the files" : "the save", name, result);
  offer("get-rom", "the ROM", `${stem}.gba`, rom.bytes);
  for (const path of byId("playing").querySelectorAll("code")) {
    path.textContent = `${path.dataset.folder ?? ""}${stem}${path.dataset.ending ?? ""}`;
  }
  show("own-advice", isOwn);
  show("zip-advice", ready && target === "zip");
  show("packed-advice", plan.compressed);
}
