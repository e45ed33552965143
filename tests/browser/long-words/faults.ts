// What can be wrong with a screen's texts. Both functions run in the page.

/** Every text that is shown or read out, but for what players wrote and what is marked as another language. */
export function textsOnPage() {
  const isOwn = (element) => element.translate && !element.closest("body [lang], noscript");
  const elements = [...document.body.querySelectorAll("*")].filter(isOwn);
  const written = elements.flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text));
  const labels = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"].flatMap((name) =>
    elements.flatMap((element) => element.getAttribute(name) ?? []),
  );
  return [document.title, ...written.map(({ data }) => data), ...labels];
}

/** The texts that leave the screen or their box, or that are cut off. Only a name may end in an ellipsis. */
export function misfits() {
  const style = (element) => getComputedStyle(element);
  const isBox = (element) =>
    style(element).backgroundColor !== "rgba(0, 0, 0, 0)" || style(element).borderLeftWidth !== "0px";
  const isOnlyReadOut = (element) =>
    element !== null && (style(element).clipPath === "inset(50%)" || isOnlyReadOut(element.parentElement));
  // A line's box is a little higher than its letters.
  const leaves = (line, box, slack = line.height / 4) => ({
    sideways: line.left < box.left - 1 || line.right > box.right + 1,
    upright: line.top < box.top - slack || line.bottom > box.bottom + slack,
  });

  function faultOf(line, parent) {
    let [isInFlow, isScrolled] = [true, false];
    for (let element = parent; element !== document.body; element = element.parentElement) {
      const { overflowX, overflowY, position } = style(element);
      const { sideways, upright } = leaves(line, element.getBoundingClientRect());
      isScrolled ||= overflowY === "auto";
      const isClipped = overflowX === "hidden" || overflowX === "clip";
      if (isClipped && (sideways || (upright && !isScrolled))) return parent.translate ? "is cut off" : undefined;
      if (isInFlow && isBox(element) && (sideways || (upright && !isScrolled))) return "leaves its box";
      isInFlow &&= position !== "absolute";
    }
    return line.left < -1 || line.right > innerWidth + 1 ? "leaves the screen" : undefined;
  }

  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const isShown = parentElement.checkVisibility({ visibilityProperty: true }) && !isOnlyReadOut(parentElement);
    if (!data.trim() || !isShown) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const fault = [...range.getClientRects()].map((line) => faultOf(line, parentElement)).find(Boolean);
    if (fault) found.push(`“${data}” ${fault}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("The page scrolls sideways");
  return found;
}
