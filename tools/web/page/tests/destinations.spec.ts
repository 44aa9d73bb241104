// Whatever is chosen, the download is the command's result.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROM, test } from "./desk";
import { CRYSTAL, crystalWith, fullCrystal, gameShark, LEADER, LEADER_LISTED, RED, rzip } from "./saves";

test("a full save goes into a new one by each method, beside a ROM of the same name", async ({
  desk,
  page,
}) => {
  desk.write("full.sav", fullCrystal());
  await desk.pick("old", "full.sav");
  await expect(page.locator("#shelves img[src]")).toHaveCount(283);
  for (const method of ["faithful", "native"]) {
    await desk.choose(method);
    const report = JSON.parse(
      desk.frontier(`migrate full.sav --method ${method} --into ${method}.sav --json`),
    );
    await desk.expectDownload("save", "frontier-link.sav", desk.read(`${method}.sav`));
    const notices = await page
      .locator("#pairs > li")
      .evaluateAll((all) => all.map((it) => [...it.querySelectorAll("p[class]")].map((p) => p.textContent)));
    expect(notices).toEqual(report.pokemon.map((line: { notices: string[] }) => line.notices));
  }
  await desk.expectDownload("ROM", "frontier-link.gba", readFileSync(ROM));
});

test("only those that are ticked go, and with nobody ticked there is no save", async ({ desk, page }) => {
  await desk.pick("old", "crystal.sav");
  await page.getByText("Untick all").click();
  await expect(page.getByText("No Pokémon is chosen")).toBeVisible();
  await expect(desk.resultButton()).toBeHidden();
  await desk.choose("Party");
  await desk.choose("Shuckle");
  desk.frontier("migrate crystal.sav --party --box 14 --into frontier-link.sav");
  await desk.expectDownload("save", "frontier-link.sav");
  await page.getByLabel("Ampharos").uncheck();
  await expect(page.getByLabel("Party")).toBeChecked({ indeterminate: true });
  await expect(page.locator("#pairs > li")).toHaveText([
    /Before: TYPHLOSION.*Holds Gold Leaf.*DVs.*After: TYPHLOSION.*Holds nothing.*IVs.*Gold Leaf stays behind/,
    /party\/3 → box1\/2/,
    /box14\/1 → box1\/3/,
  ]);
});

test("the list can be cut down to those with a notice", async ({ desk, page }) => {
  desk.write("no-item.sav", crystalWith([LEADER + 1, 0]));
  await desk.pick("old", "no-item.sav");
  await desk.choose("Show only those with a notice");
  await expect(page.locator("#pairs > li").filter({ visible: false })).toHaveText([/^TYPHLOSION/]);
});

test("hatching, the language and keeping boxes are the command's options", async ({ desk, page }) => {
  desk.write("egg.sav", crystalWith([LEADER_LISTED, 0xfd]));
  await desk.pick("old", "egg.sav");
  await page.getByLabel("Shuckle").uncheck();
  await desk.choose("Hatch the eggs");
  await desk.choose("Give each old box");
  await page.getByLabel("Language").selectOption("German");
  await expect(page.getByText("It hatches.")).toBeVisible();
  desk.frontier(
    "migrate egg.sav --party --box 1 --hatch --keep-boxes --language de --into frontier-link.sav",
  );
  await desk.expectDownload("save", "frontier-link.sav");
});

test("a save of one's own skips those it holds, unless asked again", async ({ desk, page }) => {
  desk.frontier("migrate crystal.sav --party --into my.game.sav");
  desk.write("again.sav", desk.read("my.game.sav"));
  await desk.pick("old", "crystal.sav");
  await desk.pick("own", "my.game.sav");
  await expect(page.getByText("Skipped 3 that it already holds.")).toBeVisible();
  desk.frontier("migrate crystal.sav --into my.game.sav");
  await desk.expectDownload("save", "my.game.sav");
  await desk.expectDownload("ROM", "my.game.gba", readFileSync(ROM));
  await expect(page.locator("#playing")).toContainText("SAVER/my.game.sav");

  await desk.choose("Also copy those");
  desk.frontier("migrate crystal.sav --again --into again.sav");
  await desk.expectDownload("save", "my.game.sav", desk.read("again.sav"));

  await page.getByLabel("Also copy those").uncheck();
  await desk.pick("own", "my.game.sav");
  await expect(page.getByText("Nothing new for my.game.sav.")).toBeVisible();
  await expect(desk.resultButton()).toBeHidden();
});

test("wrapped saves are read, and written as the command writes them", async ({ desk, page }) => {
  desk.frontier("migrate crystal.sav --party --into game.sav");
  desk.write("old.srm", rzip(CRYSTAL));
  desk.write("game.srm", rzip(desk.read("game.sav")));
  desk.write("game.gsv", gameShark(desk.read("game.sav")));
  await desk.pick("old", "old.srm");
  for (const [given, result, remark] of [
    ["game.srm", "game.srm", "only RetroArch reads it"],
    ["game.gsv", "game-plain.sav", "is a GameShark file"],
  ]) {
    await desk.pick("own", given);
    desk.frontier(`migrate old.srm --into ${given}`);
    await desk.expectDownload("save", result);
    await expect(page.getByText(remark)).toBeVisible();
  }
});

test("several files of both generations go into a zip", async ({ desk, page }) => {
  desk.write("red.sav", RED);
  await desk.pick("old", "red.sav", "crystal.sav");
  await expect(page.getByRole("group", { name: "Day-Care" })).toContainText("Rhydon");
  await desk.choose("in a zip");
  desk.frontier("migrate red.sav crystal.sav --out files");
  await desk.expectZip("files");
  for (const name of ["Pikachu", "Bulbasaur", "Mew", "Rhydon"]) await page.getByLabel(name).uncheck();
  desk.frontier("migrate crystal.sav --out fewer");
  await desk.expectZip("fewer");
});

test("one's own game gives its pictures to the page and to the ROM", async ({ desk, page }) => {
  desk.standInGame();
  await desk.pick("old", "crystal.sav");
  const picture = page.locator("#shelves img").first();
  const builtIn = (await picture.getAttribute("src")) ?? "";
  await desk.pick("game", "game.gba");
  await expect(page.getByText("do not share it")).toBeVisible();
  await expect(picture).not.toHaveAttribute("src", builtIn);
  desk.write("plain.gba", readFileSync(ROM));
  desk.frontier("art game.gba --rom plain.gba --out frontier-link.gba");
  await desk.expectDownload("ROM", "frontier-link.gba");
  await page.getByText("Use the built-in pictures").click();
  await expect(picture).toHaveAttribute("src", builtIn);
  await desk.expectDownload("ROM", "frontier-link.gba", readFileSync(ROM));
});
