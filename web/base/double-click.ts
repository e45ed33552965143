/**
 * The first half of a double click may change the screen. The second then lands on whatever has come to lie there, such
 * as another language in the footer, and was not meant for it.
 */
export function ignoreStrayDoubleClicks(): void {
  let pressed: Element | null = null;
  function onClick(event: MouseEvent): void {
    if (event.detail < 2) pressed = (event.target as Element).closest("a, button");
    else if (pressed && !pressed.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", onClick, { capture: true });
}
