// The second tap of a double tap must not press a control that the first tap revealed.
import { Player } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

for (const pointer of ["mouse", "finger"]) {
  /**
   * Taps twice with timestamps 350 ms apart, however long `appears` takes to show between the taps.
   */
  async function doubleTap(page, control, appears) {
    await control.click({ trial: true });
    const box = await control.boundingBox();
    const [x, y, began] = [box.x + box.width / 2, box.y + box.height / 2, Date.now() / 1000];
    const session = await page.context().newCDPSession(page);
    for (const clickCount of [1, 2]) {
      const timestamp = began + (clickCount - 1) * 0.35;
      if (pointer === "mouse") {
        for (const type of ["mousePressed", "mouseReleased"]) await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
      } else {
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      }
      await expect(appears).toBeVisible();
    }
  }

  test(`with a ${pointer}, double-tapping an opponent in the ladder drops no disc, and double-tapping Undo undoes twice`, async ({ game, page }) => {
    await game.button("Ladder").click();
    await doubleTap(page, game.button("Play next: Pip (level 1)"), game.board);
    await expect(game.opponent).toHaveValue("level-1");
    await game.expectMoves("");

    await game.opponent.selectOption("human");
    await page.keyboard.type("1234");
    await doubleTap(page, game.button("Undo"), game.board);
    await game.expectMoves("12");
  });

  test(`with a ${pointer}, double-tapping Rematch doesn't withdraw the offer`, async ({ app, page, server }) => {
    const friend = new Player(server);
    const { room } = (await friend.call("create_room", { color: "red" })).body;
    await app.open(`/live#${room}`);
    await app.button("Join").click();
    await expect(app.status).toContainText("turn");
    await friend.call("resign", { room });
    await doubleTap(page, app.button("Rematch"), app.button("Withdraw"));
    await friend.call("offer_rematch", { room });
    await expect(app.status).toContainText("Your turn");
  });
}
