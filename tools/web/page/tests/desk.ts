// A person's folder, with the page open from disk and the desktop command to compare it with.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { CRYSTAL, inProject } from "./saves";

export const ROM = inProject("target/frontier-link.gba");
const PAGE = pathToFileURL(inProject("target/web/index.html")).href;
const PICKERS = { old: "an old save", own: "your Generation 3 save", game: "your Generation 3 game" };
export type Picker = keyof typeof PICKERS;

export class Desk {
  readonly folder = mkdtempSync(join(tmpdir(), "frontier-"));

  constructor(readonly page: Page) {}

  path = (name: string) => join(this.folder, name);
  read = (name: string) => readFileSync(this.path(name));
  write = (name: string, bytes: Uint8Array) => writeFileSync(this.path(name), bytes);

  run(words: string, program = "frontier") {
    const options = { cwd: this.folder, maxBuffer: Infinity };
    return spawnSync(join(process.env.PROGRAMS ?? "", program), words.split(" "), options);
  }

  /** The command must succeed. Gives what it printed. */
  frontier(words: string): string {
    const { status, stdout, stderr } = this.run(words);
    expect(status, `${words}: ${stderr}`).toBe(0);
    return stdout.toString();
  }

  /** The command must fail. Gives its message, less any advice about its own options. */
  complaint(words: string): string {
    const { status, stderr } = this.run(words);
    expect(status, words).toBe(1);
    const advice = / (A Generation 3 save goes|Are the arguments|To start a|Choose (one )?with|Add --).*/;
    return stderr.toString().replace("error: ", "").replace(advice, "").trim();
  }

  /** Writes `game.gba`. */
  standInGame() {
    this.write("game.gba", this.run("", "examples/stand_in_game").stdout);
  }

  async open() {
    await this.page.goto(PAGE);
    await expect(this.page.getByRole("main")).toBeVisible();
  }

  picker = (picker: Picker) => this.page.getByLabel(`Pick or drop ${PICKERS[picker]}`);
  choose = (label: string) => this.page.getByLabel(label).check();
  refusals = () => this.page.getByRole("alert").filter({ hasText: /./ });
  resultButton = () => this.page.getByRole("button", { name: /^Download the (save|files)/ });

  /** Returns once the page has reacted, which it must. */
  async pick(picker: Picker, ...names: string[]) {
    if (picker === "own") await this.choose("save of my own");
    const changed = await this.page.evaluateHandle(() => ({
      promise: new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true }),
      ),
    }));
    await this.picker(picker).setInputFiles(names.map(this.path));
    await changed.evaluate(async ({ promise }) => void (await promise));
  }

  async downloadBy(action: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The download must have the name and the bytes of this file. */
  async expectDownload(what: "save" | "ROM", name: string, bytes = this.read(name)) {
    const got = await this.downloadBy(() => this.page.getByText(`Download the ${what}`).click());
    expect(got.name).toBe(name);
    expect(got.bytes.equals(bytes), `the bytes of ${name}`).toBe(true);
  }

  /** The zip must hold just what this folder does. */
  async expectZip(folder: string) {
    const { name, bytes } = await this.downloadBy(() => this.resultButton().click());
    const files = readdirSync(this.path(folder)).map((it) => [
      it,
      new Uint8Array(this.read(join(folder, it))),
    ]);
    expect(name).toBe("pokemon.zip");
    expect(unzipSync(new Uint8Array(bytes))).toEqual(Object.fromEntries(files));
  }
}

/** Any request, error or breach of the page's policy fails the test. */
export const test = base.extend<{ desk: Desk }>({
  desk: async ({ page }, use) => {
    const trouble: string[] = [];
    page.on("request", (it) => it.url() === PAGE || /^(data|blob):/.test(it.url()) || trouble.push(it.url()));
    page.on("pageerror", (it) => trouble.push(it.message));
    page.on("console", (it) => it.type() === "error" && trouble.push(it.text()));
    const desk = new Desk(page);
    desk.write("crystal.sav", CRYSTAL);
    await desk.open();
    await use(desk);
    rmSync(desk.folder, { recursive: true });
    expect(trouble).toEqual([]);
  },
});
