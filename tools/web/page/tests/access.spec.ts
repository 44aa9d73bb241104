// The ways in: keyboard, dropping, a narrow screen, light and dark.

import { expect } from "@playwright/test";
import axe from "axe-core";
import { test } from "./desk";
import { CRYSTAL, goomba, inProject, RED } from "./saves";

test("the keyboard alone gets from a save to its download", async ({ desk, page }) => {
  const { keyboard } = page;
  async function tabTo(text: string) {
    const focused = () =>
      page.evaluate(() => document.activeElement?.closest("label, button, a")?.textContent);
    for (let presses = 0; !(await focused())?.includes(text); presses++) {
      expect(presses, `Tab reaches ${text}`).toBeLessThan(30);
      await keyboard.press("Tab");
    }
  }
  const chooser = page.waitForEvent("filechooser");
  await tabTo("an old save");
  await keyboard.press("Space");
  await (await chooser).setFiles(desk.path("crystal.sav"));
  await expect(page.getByLabel("Party")).toBeVisible();
  await tabTo("Box 1");
  await keyboard.press("Space");
  await tabTo("Faithful");
  await keyboard.press("ArrowDown");
  await tabTo("Download the save");
  const { bytes } = await desk.downloadBy(() => keyboard.press("Enter"));
  desk.frontier("migrate crystal.sav --party --box 14 --method native --into new.sav");
  expect(bytes.equals(desk.read("new.sav"))).toBe(true);

  await page.getByText("Skip the boxes").press("Enter");
  await keyboard.press("Tab");
  await expect(page.getByLabel("Native")).toBeFocused();
});

test("a dropped file goes to the step that it lands on, or else to the first", async ({ desk, page }) => {
  desk.frontier("migrate crystal.sav --party --into game.sav");
  for (const [name, heading, shown] of [
    ["crystal.sav", "Frontier Link", "crystal.sav: Crystal save"],
    ["game.sav", "3. Where they go", "game.sav: Frontier Link save"],
  ]) {
    const dataTransfer = await page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name, bytes: [...desk.read(name)] },
    );
    await page.getByRole("heading", { name: heading }).dispatchEvent("drop", { dataTransfer });
    await expect(page.getByText(shown)).toBeVisible();
  }
  desk.frontier("migrate crystal.sav --into game.sav");
  await desk.expectDownload("save", "game.sav");
});

test("names that look like markup are shown as text", async ({ desk, page }) => {
  desk.frontier("migrate crystal.sav --party --into <u>game.sav");
  desk.write("<u>old.sav", goomba({ "<u>RED": RED, "<u>CRYSTAL": CRYSTAL }));
  await desk.pick("old", "<u>old.sav");
  await expect(desk.refusals()).toContainText("1. <u>RED");
  await page.getByRole("button", { name: "<u>CRYSTAL" }).click();
  await desk.pick("own", "<u>game.sav");
  await expect(page.getByText("<u>old.sav: Crystal save")).toBeVisible();
  await expect(desk.resultButton()).toContainText("<u>game.sav");
  await expect(page.locator("u")).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`it fits a phone and passes axe's checks in ${colorScheme}`, async ({ desk, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 700 });
    await expect(page.getByText("Your files stay on this device.")).toBeInViewport();
    desk.frontier("migrate crystal.sav --box 14 --into a_long_name_for_a_save_of_emerald.sav");
    await desk.pick("old", "crystal.sav");
    await desk.pick("own", "a_long_name_for_a_save_of_emerald.sav");
    await desk.pick("game", "crystal.sav");
    await page.getByLabel("Ampharos").uncheck();
    await page.screenshot({ path: inProject(`target/web-screenshots/${colorScheme}.png`), fullPage: true });

    const tooWide = await page
      .locator("html, .scroll")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(tooWide).toBe(0);
    const paper = colorScheme === "light" ? "rgb(255, 255, 255)" : "rgb(21, 23, 28)";
    await expect(page.locator("body")).toHaveCSS("background-color", paper);
    await page.evaluate(axe.source);
    expect(await page.evaluate("axe.run().then((it) => it.violations)")).toEqual([]);
  });
}
