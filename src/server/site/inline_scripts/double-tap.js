// Stops the second tap of a double tap from activating a different control that the first tap has
// put under the finger. It is inlined in every page.
{
  const [DOUBLE_TAP_MS, SAME_SPOT_PX] = [500, 24];
  /** @type {{ event: MouseEvent, control: Element | null, text: string | null | undefined } | undefined} */
  let firstTap;
  let isTouch = false;

  const controlAt = (/** @type {MouseEvent} */ { target }) => {
    const control = target instanceof Element ? target.closest("a, button, input, label, select, summary, dialog") : null;
    return control instanceof HTMLLabelElement ? control.control : control;
  };
  /**
   * Some touch screens don't count taps in `event.detail`, so touches are also compared by
   * position.
   */
  const isSecondTap = (/** @type {MouseEvent} */ event, /** @type {MouseEvent} */ earlier) =>
    event.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS &&
    (event.detail > 1 || (isTouch && Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) < SAME_SPOT_PX));

  const guard = (/** @type {MouseEvent} */ event) => {
    // The click came from the keyboard or a script.
    if (event.detail === 0) return;
    const control = controlAt(event);
    // Pressing the same button twice is allowed, as with Undo, unless the button opts out.
    const isSameControl = control === firstTap?.control && control?.textContent === firstTap?.text;
    const optsOut = event.detail > 1 && control?.hasAttribute("data-ignore-double-click");
    if (firstTap && isSecondTap(event, firstTap.event) && (optsOut || !isSameControl)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      firstTap = { event, control, text: control?.textContent };
    }
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  // A <select> opens, and a field gets focus, on `mousedown`, which comes before `click`.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
