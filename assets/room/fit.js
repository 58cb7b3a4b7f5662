// Words shrink to fit their box, because a box that grew would move the cards.

/** In pixels. Past this, the box scrolls. */
const SMALLEST = 11;

export function fitWords() {
  const boxes = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fitted"));
  for (const box of boxes) {
    box.style.fontSize = "";
    let size = parseFloat(getComputedStyle(box).fontSize);
    while (size > SMALLEST && box.scrollHeight > box.clientHeight + 1) {
      size -= 1;
      box.style.fontSize = `${size}px`;
    }
  }
}
