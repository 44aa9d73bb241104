// Holds the files in use, and plans again whenever a choice changes. A refused file changes nothing.

import { ask, load, Refused } from "./core";
import { byId, input, make, say, select, show } from "./dom";
import { showDownloads } from "./downloads";
import { showPairs } from "./pairs";
import { listen } from "./pickers";
import { paint } from "./pictures";
import type { About, Refusal, Sources, Target, Upload } from "./protocol";
import { showShelves, sumUpTicks, tickAll, ticks } from "./shelves";

let sources: Sources = { files: [], language: "", game: null };
let ownSave: Upload | undefined;
let rom: Upload;

function explain(id: string, refusal: Refusal | null) {
  say(`${id}-refusal`, refusal ? [refusal.message, refusal.advice ?? ""].join(" ").trim() : "");
}

/** Shows a refusal beside the picker `id`, and returns it. */
function attempt(id: string, action: () => void): Refusal | undefined {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    explain(id, error.refusal);
    return error.refusal;
  }
  explain(id, null);
  update();
}

function target(): Target {
  if (input("to-own").checked) return ownSave ? { own: ownSave } : null;
  return input("to-zip").checked ? "zip" : "new";
}

function update() {
  const { value: plan, file } = ask("plan", {
    sources,
    ticks: ticks(),
    target: target(),
    method: document.querySelector<HTMLInputElement>("#methods :checked")?.value ?? "",
    hatch: input("hatch").checked,
    again: input("again").checked,
    keep_boxes: input("keep-boxes").checked,
    stranded: select("stranded").value,
  });
  show("own", input("to-own").checked);
  show("boxes-choice", !input("to-zip").checked);
  if (plan.refusal?.asks_about_stranded) show("stranded-choice", true);
  explain("plan", plan.refusal);
  sumUpTicks();
  showPairs(plan);
  showDownloads(plan, file, target(), rom);
  paint(rom);
}

function takeSources(offered: Sources, earlierTicks: boolean[][] = []) {
  const refusal = attempt("sources", () => {
    showShelves(ask("list", offered).value, earlierTicks);
    sources = offered;
    select("language").value = offered.language;
  });
  const buttons = (refusal?.games ?? []).map((title, index) => {
    const button = make("button", "", `${index + 1}. ${title}`);
    button.onclick = () => {
      takeSources({ ...offered, game: `${index + 1}` });
      // The button is gone, and the keyboard's place would go with it.
      input("sources").focus();
    };
    return button;
  });
  byId("games").replaceChildren(...buttons);
}

function takeSave(save: Upload) {
  // A drop can come while another destination is chosen, and its refusal must be seen.
  show("own", true);
  attempt("save", () => {
    say("save-status", `${save.name}: ${ask("destination", { save }).value}.`);
    ownSave = save;
    input("to-own").checked = true;
    // Leave to discard was given for the last save only.
    select("stranded").value = "";
    show("stranded-choice", false);
  });
}

function useRom(next: Upload, notice: string) {
  rom = next;
  say("game-status", notice);
  show("undress", notice !== "");
}

function fillIn({ version, languages, methods }: About) {
  say("version", version);
  select("language").append(...languages.map((it) => make("option", "", it)));
  const radios = methods.map(({ name, explanation }, index) => {
    const radio = { type: "radio", name: "method", value: name, checked: index === 0 };
    return make("label", "", Object.assign(make("input", ""), radio), " ", explanation);
  });
  byId("methods").append(...radios);
}

async function start() {
  const plainRom = (rom = await load());
  const about = ask("about", {}).value;
  fillIn(about);
  listen(about.largest_file, {
    sources: (_, files) => takeSources({ files, language: "", game: null }),
    save: takeSave,
    game: (game) =>
      attempt("game", () => {
        const { value: notice, file } = ask("dress", { game, rom: plainRom });
        useRom({ ...plainRom, bytes: file }, `The ROM is ready. ${notice}`);
      }),
  });
  document.addEventListener("change", ({ target }) => {
    if (target === select("language"))
      takeSources({ ...sources, language: select("language").value }, ticks());
    else if (!(target instanceof HTMLInputElement && target.type === "file")) update();
  });
  for (const id of ["all", "none"]) {
    byId(id).onclick = () => {
      tickAll(id === "all");
      update();
    };
  }
  byId("undress").onclick = () => {
    attempt("game", () => useRom(plainRom, ""));
    input("game").focus();
  };
  update();
  show("steps", true);
}

/** What is on offer may no longer match the choices, so it all goes. */
function fail(cause: unknown) {
  say(
    "failure",
    `The page has stopped (${String(cause)}). Your files are unchanged. Reload it, in a recent browser.`,
  );
  show("steps", false);
}

addEventListener("error", (event) => fail(event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
void start();
