// The analysis page: outcomes, variations, shareable links, and pasted or dropped games.
import { expect, test } from "../support/fixtures.js";

test("the status names the winning side whoever is to move, and the best line and threats can be shown", async ({ app, page }) => {
  await app.open("/analysis?pos=4455");
  await expect(app.status).toContainText("Red wins in 2 moves");
  await expect(app.columnLabels.nth(2)).toHaveText("Column 3: Red wins in 2 moves, best");
  await app.button("Best line").click();
  await expect(page.locator(".note")).toContainText("in these columns: 3 2 6");
  await app.play("3");
  await expect(app.status).toContainText("Red wins in 1 move.");
  await app.button("Threats").click();
  await expect(app.marks).toHaveClass([/threat red placed c2 r1/, /threat red placed c6 r1/]);
  await expect(page.getByText("Red has an odd threat in column 2, row 1.")).toBeVisible();
});

test("a variation played by keyboard keeps the main game, and both survive a reload", async ({ app, page }) => {
  await app.open("/analysis?pos=445366");
  for (const key of ["ArrowLeft", "ArrowLeft", "1", "2", "ArrowLeft"]) await page.keyboard.press(key);
  await app.expectMoves("44531");
  await expect(page).toHaveURL(/\/analysis\?pos=44531&game=445366&line=445312$/);
  await app.reload();
  await app.expectMoves("44531");
  await app.button("Back to the game").click();
  await app.expectMoves("4453");
  await page.keyboard.press("End");
  await app.expectMoves("445366");
  await expect(page).toHaveURL(/\?pos=445366&lines=445312$/);
  await app.link("Analysis").click();
  await app.link("More").click();
  await page.goBack();
  await app.expectMoves("445366");
});

test("moves added after a loaded game form a variation, and any variation can become the main game", async ({ app, page }) => {
  await app.open("/analysis?pos=4453");
  await page.keyboard.type("66");
  await expect(page).toHaveURL(/pos=445366&game=4453$/);
  await app.button("Make this the game").click();
  await expect(page).toHaveURL(/pos=445366$/);

  await app.open("/analysis");
  for (const key of ["4", "4", "5", "ArrowLeft", "3"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/pos=443&game=445$/);
  await app.button("Make this the game").click();
  await page.keyboard.press("3");
  await expect(page).toHaveURL(/pos=4433&lines=445$/);
});

test("a copied link reopens the same board, marks and panel", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const expectCopiedLinkMatches = async () => {
    await page.getByRole("button", { name: /^Cop(y link|ied)$/ }).click();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const secondTab = await app.secondTab(link.pathname + link.search);
    await secondTab.expectMoves(await app.moves());
    await expect(secondTab.marks).toHaveText(await app.marks.allTextContents());
    await expect(secondTab.page.locator(".stage-panel")).toHaveText(await page.locator(".stage-panel").textContent());
    await secondTab.page.close();
  };
  await app.open("/analysis?pos=41415111326&side=yellow");
  await app.waitForReview();
  await app.button("See the key moment").click();
  await app.button("Find a better move").click();
  await app.column(7).click();
  await expect(app.coach).toContainText("threatens both");
  await expectCopiedLinkMatches();

  await app.button("Back to the review").click();
  for (const key of [...Array(4).fill("ArrowLeft"), "7", "3", "7", "ArrowLeft"]) await page.keyboard.press(key);
  await app.button("Threats").click();
  await expect(app.marks).toHaveClass([/threat red placed c2 r1/, /threat red placed c6 r1/]);
  await expectCopiedLinkMatches();
  await app.reload();
  await page.keyboard.press("End");
  await app.expectMoves("4141511737");
});

test("a link with invalid coach parameters opens the nearest valid position", async ({ app }) => {
  for (const [query, shown] of [
    ["moment=99&watch=1", "4455326"],
    ["why", "4455326"],
    ["moment=4&watch=99", "4455326"],
    ["moment=4&try=9", "445"],
    ["moment=4&play=1x", "4455"],
    ["moment=5&try=3", "4455"],
    ["moment=7&line=77", "445532"],
  ]) {
    await app.open(`/analysis?pos=4455326&${query}`);
    await expect(app.status).not.toContainText("Working it out");
    await app.expectMoves(shown);
  }
});

test("a link with an invalid move reports the move and the reason, and shows the board up to that move", async ({ app, page }) => {
  for (const [pos, cause, shown] of [
    ["4483", "disc 3: no such column", "44"],
    ["44<b>", "disc 3: stray character '<'", "44"],
    ["4444444", "disc 7: column 4 is full", "444444"],
    ["12121212", "disc 8: the game was already won", "1212121"],
    ["44%FF&setup=99999999999999999999", "disc 3: stray character", "44"],
  ]) {
    await app.open(`/analysis?pos=${pos}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await app.expectMoves(shown);
  }
});

test("Play from here asks before replacing a game, and the starting moves can't be undone and aren't graded", async ({ game, page, newDevice }) => {
  await game.play("1");
  await game.open("/analysis?pos=4455");
  await game.button("Play from here").click();
  await expect(page.getByRole("dialog")).toContainText("unfinished game");
  await game.button("Close").click();
  await (await game.secondTab()).expectMoves("14");
  await page.bringToFront();

  await game.button("Play from here").click();
  await page.getByRole("dialog").getByLabel("Opponent").selectOption("hard");
  await game.button("Replace it and play").click();
  await expect(game.status).toContainText("Your turn");
  await game.expectMoves("4455");
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("3");
  await game.play((await game.moves()).endsWith("2") ? "6" : "2");
  await game.link("History").click();
  await game.waitForSync();

  const linkedDevice = await newDevice(`/history#link=${await game.playerKey()}`);
  await linkedDevice.page.getByRole("dialog").getByRole("button", { name: /^Link/ }).click();
  await expect(linkedDevice.historyEntries).toHaveText([/You beat Minimax Hard.*with help/]);
  await linkedDevice.link("Review").click();
  await linkedDevice.waitForReview();
  await expect(linkedDevice.page.locator(".move-list small")).toHaveText(["3.", "4."]);
});

test("a position can be copied as a link, digits or emoji, and each can be pasted back", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [label, text] of [["Copy link", /\/analysis\?pos=443$/], ["Copy digits", /^443$/], ["Copy emoji board", /⚪⚪🔴🔴⚪⚪⚪$/u]]) {
    await app.open("/analysis?pos=443");
    await app.button(label).click();
    await expect(app.button("Copied")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(text);
    await app.open("/analysis");
    await page.getByLabel("Paste moves").fill(copied);
    await app.button("Analyse it").click();
    await app.expectMoves("443");
  }
});

test("pasted text shows how it was parsed, and offers to count columns from 0 or to stop at an illegal move", async ({ app, page }) => {
  await app.open("/analysis");
  const [box, parsedGames] = [page.getByLabel("Paste moves"), page.locator(".parsed-games li")];
  await box.pressSequentially("3342");
  await app.expectMoves("");
  await expect(parsedGames).toHaveText([/counted from 1. 4 discs: 3342/]);
  await app.button("Count columns from 0 instead").click();
  await expect(parsedGames).toHaveText([/counted from 0. 4 discs: 4453/]);

  await box.fill("4 0 7\n121212134");
  await expect(parsedGames).toHaveText([/Line 1: there’s both a 0 and a 7/, /Line 2: disc 8: the game was already won/]);
  await app.button("Analyse up to there").click();
  await app.expectMoves("1212121");
  await app.button("Empty board").click();
  await app.button("Bring it back").click();
  await app.expectMoves("1212121");
});

test("a dropped board diagram is analysed but not graded, and a file over 1 MB is rejected", async ({ app, page }) => {
  await app.open("/analysis");
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "game.txt"));
      return transfer;
    }, text);
    await app.board.dispatchEvent("drop", { dataTransfer });
  };
  await drop("4".repeat(1_000_001));
  await expect(page.getByText("game.txt is too big. The limit is 1 MB.")).toBeVisible();
  await drop(`${".......\n".repeat(4)}...oo..\n...xx..`);
  await app.button("Analyse it").click();
  await expect(app.status).toContainText("Red wins in 2 moves");
  await expect(page.locator(".move-list li")).toHaveCount(0);
  await app.play("3");
  await app.reload();
  await expect(page.locator(".move-list small")).toHaveText(["3."]);
});

test("variations can be added, stepped through, promoted and deleted, and survive a reload or a pasted link", async ({ app, page }) => {
  const rows = page.locator(".variation");
  await app.open("/analysis?pos=44&game=4453");
  for (const key of ["1", "2", "2", "ArrowLeft", "7", "Home", "3"]) await page.keyboard.press(key);
  await app.reload();
  await expect(rows).toHaveText(["1.3", "2.123.2", "3.7"]);
  await page.keyboard.press("ArrowDown");
  await app.expectMoves("441");
  await app.button("Variation at level 2, from move 3. Columns: 7").click({ position: { x: 8, y: 8 } });
  await app.expectMoves("44127");
  await expect(app.button("Make this the game")).toBeHidden();
  await app.button("Promote").click();
  await expect(rows).toHaveText(["1.3", "2.123.7", "3.2"]);
  await rows.nth(1).locator(".ply").nth(1).click();
  await app.expectMoves("4412");
  await app.button("Threats").click();

  const link = page.url();
  await app.button("Delete line").click();
  await expect(rows).toHaveText(["1.3"]);
  await app.expectMoves("44");
  await app.button("Bring it back").click();
  await app.button("Delete from here").click();
  await expect(rows).toHaveText(["1.3", "2.1"]);
  await expect(app.button("Promote")).toBeHidden();
  await app.button("Make this the game").click();
  await expect(rows).toHaveText(["1.3", "2.53"]);

  await app.open("/analysis");
  await page.getByLabel("Paste moves").fill(`Look: ${link}`);
  await app.button("Analyse it").click();
  await expect(page).toHaveURL(link);
  await expect(rows).toHaveText(["1.3", "2.123.7", "3.2"]);
  await expect(page.locator(".move-list b")).toHaveText([..."4453"]);
});

test("an invalid variation in a link is reported, and a 101st variation is rejected", async ({ app, page }) => {
  await app.open("/analysis?pos=44&lines=41-4x-");
  await expect(page.getByRole("alert")).toContainText("disc 2: stray character 'x'");
  await expect(page.locator(".variation")).toHaveText(["1.1"]);
  const lines = [..."123"].flatMap((a) => [..."1234567"].flatMap((b) => [..."1234567"].map((c) => a + b + c)));
  await app.open(`/analysis?pos=4&game=44&lines=${lines.join("-")}`);
  await expect(page.locator(".variation")).toHaveCount(100);
  await page.keyboard.press("5");
  await expect(page.getByText("The limit is 100 variations.")).toBeVisible();
  await app.expectMoves("4");
});

test("a pasted board with equal disc counts asks who is to move, and an impossible board opens in the editor", async ({ app, page }) => {
  await app.open("/analysis");
  const box = page.getByLabel("Paste moves");
  await box.fill(`${".......\n".repeat(5)}..YR...`);
  await expect(page.locator(".parsed-games li")).toContainText("We can’t tell whose turn it is.");
  await app.button("Yellow to move").click();
  await app.expectMoves("34");
  await expect(app.status).toContainText("Yellow to move.");
  await expect(app.board.locator(".disc.yellow.c3.r1")).toBeVisible();

  await box.fill(`${".......\n".repeat(4)}..Y....\n...R...`);
  await expect(page.locator(".parsed-games li")).toContainText("The marked disc has nothing under it: column 3 row 2.");
  await app.button("Fix it in the editor").click();
  await expect(app.button("Row 2, column 3: yellow")).toBeVisible();
});

test("a file with several games lists them to choose from, and a log file is rejected", async ({ app, page }) => {
  await app.open("/analysis");
  const openFile = (text) => page.locator("#bring-in input[type=file]").setInputFiles({ name: "games.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await openFile("game,ply,column\n1,1,4\n1,2,7\n2,1,3\n2,2,3\n2,3,5\n");
  await expect(page.locator(".parsed-games li")).toHaveText([/2 discs: 47/, /3 discs: 335/]);
  await app.button("Analyse it").last().click();
  await app.expectMoves("335");
  await openFile("Searched 4453 nodes in 1234 ms, depth 7 6 5 4\n");
  await expect(page.getByText("We couldn’t find any moves or a board in games.csv.")).toBeVisible();
});

test("a link with too many variations says how many were left out, and still shows its position", async ({ app, page }) => {
  const lines = Array.from({ length: 110 }, (_, index) => `1${[...index.toString(7).padStart(3, "0")].map((digit) => Number(digit) + 1).join("")}`);
  await app.open(`/analysis?pos=77&game=4453&lines=${lines.join("-")}`);
  await expect(page.getByRole("alert").filter({ hasText: "variations, so we left out 11." })).toBeVisible();
  await app.expectMoves("77");
});
