// Real saves are not ours to publish. They may lie in ../shared/saves, beside the repository.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test, type Desk } from "./desk";
import { inProject } from "./saves";

const FOLDER = inProject("../shared/saves");
test.skip(!existsSync(FOLDER), "needs the real saves in ../shared/saves");

/** Puts them on the desk, and gives their names. */
function realFiles(desk: Desk): string[] {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  const saves = paths.filter((it) => /\.(sav|dat|srm|sram|pk\d)$/.test(it));
  expect(saves).not.toEqual([]);
  return saves.map((path) => {
    const name = path.replace(/[^\w.]/g, "-");
    desk.write(name, readFileSync(join(FOLDER, path)));
    return name;
  });
}

async function expectAsCommand(desk: Desk, command: string, name?: string) {
  const { status, stdout } = desk.run(`${command} --json`);
  if (status !== 0) return expect(desk.refusals()).toContainText([desk.complaint(command)]);
  const { written, destination } = JSON.parse(stdout.toString());
  if (!written) return expect(desk.resultButton()).toBeHidden();
  await desk.expectDownload("save", name ?? destination, desk.read(destination));
}

test("every real file as the source does what it does in the command", async ({ desk }) => {
  await desk.pick("old", "crystal.sav");
  await desk.choose("Native");
  for (const name of realFiles(desk)) {
    await desk.pick("old", name);
    await expectAsCommand(desk, `migrate ${name} --method native --into new-${name}`, "frontier-link.sav");
  }
});

test("every real file as the destination does what it does in the command", async ({ desk }) => {
  await desk.pick("old", "crystal.sav");
  for (const name of realFiles(desk)) {
    await desk.pick("own", name);
    await expectAsCommand(desk, `migrate crystal.sav --into ${name}`);
  }
});
