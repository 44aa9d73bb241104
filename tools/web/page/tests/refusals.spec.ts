// A refusal is in the command's words, and loses no choice.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROM, test, type Desk, type Picker } from "./desk";
import { CRYSTAL, crystalWith, fullCrystal, goomba, LEADER, LEADER_LISTED, RED } from "./saves";

function wrongFiles(desk: Desk): Record<string, Buffer> {
  const damaged = Buffer.from(CRYSTAL);
  for (const at of [0x2100, 0x1300]) damaged[at] ^= 1;
  return {
    "empty.sav": Buffer.alloc(0),
    "blank.sav": Buffer.alloc(0x20000, 0xff),
    "damaged.sav": damaged,
    "damaged.pk2": Buffer.alloc(73, 7),
    "saves.zip": Buffer.from("PK\x03\x04 and so on"),
    "state.ss1": Buffer.from("RASTATE and so on"),
    "letter.txt": Buffer.from("Dear Professor"),
    "plain.gba": readFileSync(ROM),
    "huge.bin": Buffer.alloc((32 << 20) + 5, 1),
    "swapped.sav": desk.read("crystal.sav"),
  };
}

const COMMANDS: Record<Picker, (name: string) => string> = {
  old: (name) => `migrate ${name} --out files`,
  own: (name) => `migrate crystal.sav --into ${name}`,
  game: (name) => `art ${name} --rom plain.gba --out mine.gba`,
};

for (const picker of ["old", "own", "game"] as const) {
  test(`each wrong file at the ${picker} picker gets the command's message`, async ({ desk, page }) => {
    desk.frontier("migrate crystal.sav --box 14 --into game.sav");
    desk.standInGame();
    const files = wrongFiles(desk);
    if (picker === "old") files["swapped.sav"] = desk.read("game.sav");
    if (picker === "game") files["cut.gba"] = desk.read("game.gba").subarray(0, 1000);
    for (const [name, bytes] of Object.entries(files)) desk.write(name, bytes);
    await desk.pick("old", "crystal.sav");
    await desk.pick("own", "game.sav");
    await desk.pick("game", "game.gba");
    await desk.choose("Native");
    await page.getByLabel("Box 1", { exact: true }).uncheck();

    for (const name of Object.keys(files)) {
      await desk.pick(picker, name);
      await expect(desk.refusals()).toContainText(desk.complaint(COMMANDS[picker](name)));
    }
    desk.frontier("migrate crystal.sav --party --box 14 --method native --into game.sav");
    desk.frontier("art game.gba --rom plain.gba --out mine.gba");
    await desk.expectDownload("save", "game.sav");
    await desk.expectDownload("ROM", "game.gba", desk.read("mine.gba"));
    await desk.pick(picker, { old: "crystal.sav", own: "game.sav", game: "game.gba" }[picker]);
    await expect(desk.refusals()).toHaveCount(0);
  });
}

test("a Goomba file with two games asks which", async ({ desk, page }) => {
  desk.write("goomba.sav", goomba({ "POKEMON RED": RED, PM_CRYSTAL: CRYSTAL }));
  await desk.pick("old", "goomba.sav");
  await expect(desk.refusals()).toContainText(desk.complaint("migrate goomba.sav --out files"));
  await page.getByRole("button", { name: "2. PM_CRYSTAL" }).click();
  await expect(desk.refusals()).toHaveCount(0);
  desk.frontier("migrate goomba.sav --game 2 --into frontier-link.sav");
  await desk.expectDownload("save", "frontier-link.sav");
});

test("too little room is refused until fewer are ticked, and so are full boxes", async ({ desk, page }) => {
  desk.write("full.sav", fullCrystal());
  desk.frontier("migrate full.sav --box 1,2,3,4,5,6,7 --into game.sav");
  desk.frontier("migrate full.sav --box 8,9,10,11,12,13,14 --into game.sav");
  await desk.pick("old", "full.sav");
  await desk.pick("own", "game.sav");
  await desk.choose("Also copy those");
  const refused = async (options: string) => {
    await expect(desk.refusals()).toContainText(
      desk.complaint(`migrate full.sav ${options} --into game.sav`),
    );
    await expect(desk.resultButton()).toBeHidden();
  };
  await refused("--again");
  await expect(page.locator("#pairs > li")).toHaveCount(283);

  await page.getByText("Untick all").click();
  for (let box = 1; box <= 7; box++) await page.getByLabel(`Box ${box}`, { exact: true }).check();
  await desk.choose("Give each old box");
  await refused("--again --box 1,2,3,4,5,6,7 --keep-boxes");
  await page.getByLabel("Give each old box").uncheck();
  desk.frontier("migrate full.sav --again --box 1,2,3,4,5,6,7 --into game.sav");
  await desk.expectDownload("save", "game.sav");

  await desk.pick("own", "game.sav");
  await refused("--again --box 1,2,3,4,5,6,7");
});

test("Pokémon in a damaged slot wait for a decision, for each save anew", async ({ desk, page }) => {
  const SLOT = 14 * 0x1000;
  desk.frontier("migrate crystal.sav --party --into game.sav");
  const older = desk.read("game.sav");
  desk.frontier("migrate crystal.sav --box 14 --into game.sav");
  // One slot is a save behind, and the newer one is damaged.
  const save = Buffer.concat([older.subarray(0, SLOT), desk.read("game.sav").subarray(SLOT)]);
  for (let at = SLOT; at < 2 * SLOT; at += 0x1000) if (save[at + 0xff4] === 1) save[at] ^= 1;
  await desk.pick("old", "crystal.sav");
  await page.getByLabel("Shuckle").uncheck();
  for (const fate of ["discard", "restore"]) {
    desk.write("game.sav", save);
    await desk.pick("own", "game.sav");
    const command = "migrate crystal.sav --party --box 1 --into game.sav";
    await expect(desk.refusals()).toContainText(desk.complaint(command));
    await page.getByLabel("only its damaged slot").selectOption(fate);
    desk.frontier(`${command} --stranded ${fate}`);
    await desk.expectDownload("save", "game.sav");
  }
  await expect(page.locator("#pairs > li")).toContainText([/stranded\/1/, /party\/1.*Before: TYPHLOSION/]);
});

test("a Pokémon that is refused says why, and the rest go", async ({ desk, page }) => {
  for (const [species, method] of [
    [252, "faithful"],
    [251, "native"],
  ] as const) {
    desk.write("odd.sav", crystalWith([LEADER_LISTED, species], [LEADER, species]));
    await desk.pick("old", "odd.sav");
    await desk.choose(method);
    const report = JSON.parse(
      desk.frontier(`migrate odd.sav --method ${method} --into ${method}.sav --json`),
    );
    await expect(page.locator("#pairs .refusal")).toHaveText(report.pokemon[0].notices);
    await desk.expectDownload("save", "frontier-link.sav", desk.read(`${method}.sav`));
  }
  await expect(page.getByText("The faithful method can copy 1 of those.")).toBeVisible();
  await page.getByText("Untick all").click();
  await desk.choose("Celebi");
  await expect(desk.refusals()).toContainText("Every Pokémon was refused");
  await expect(desk.resultButton()).toBeHidden();
});
