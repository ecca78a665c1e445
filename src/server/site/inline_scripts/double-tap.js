// Stops the second tap of a double tap from pressing whatever the first one has put under the finger.
{
  const [DOUBLE_TAP_MS, SAME_SPOT_PX] = [500, 24];
  /** @type {{ event: MouseEvent, control: Element | null, text: string | null | undefined } | undefined} */
  let firstTap;
  let isTouch = false;

  const controlAt = (/** @type {MouseEvent} */ { target }) => {
    const control = target instanceof Element ? target.closest("a, button, input, label, select, summary, dialog") : null;
    return control instanceof HTMLLabelElement ? control.control : control;
  };
  /** Not every touch screen counts taps as a mouse counts clicks. */
  const isSecondTap = (/** @type {MouseEvent} */ event, /** @type {MouseEvent} */ earlier) =>
    event.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS &&
    (event.detail > 1 || (isTouch && Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) < SAME_SPOT_PX));

  const guard = (/** @type {MouseEvent} */ event) => {
    // A key or a script.
    if (event.detail === 0) return;
    const control = controlAt(event);
    // The same button may well be pressed twice, as Undo is.
    if (firstTap && isSecondTap(event, firstTap.event) && (control !== firstTap.control || control?.textContent !== firstTap.text)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      firstTap = { event, control, text: control?.textContent };
    }
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
