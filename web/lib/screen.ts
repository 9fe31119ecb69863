// How much of the screen a page has, for styles.

const setLength = (name: string, px: number) =>
  document.documentElement.style.setProperty(name, `${px}px`);

/** The build writes each `dvh` with this variable, since Chrome 102 and Firefox 98 lack the unit. */
function followHeight(): void {
  const measure = () => setLength("--dvh", innerHeight / 100);
  addEventListener("resize", measure);
  measure();
}

/** An on-screen keyboard lies over the page, which it may also push up. Zooming is not that. */
function followKeyboard(seen: VisualViewport): void {
  const measure = () => {
    const covered = seen.scale > 1.01 ? 0 : Math.max(0, Math.floor(innerHeight - seen.height));
    const above = Math.min(covered, seen.offsetTop);
    setLength("--hidden-above", above);
    setLength("--hidden-below", covered - above);
    return covered;
  };
  seen.addEventListener("scroll", measure);
  seen.addEventListener("resize", () => {
    if (measure()) document.activeElement?.scrollIntoView({ block: "nearest" });
  });
}

export function followScreen(): void {
  if (!CSS.supports("height", "1dvh")) followHeight();
  if (window.visualViewport) followKeyboard(window.visualViewport);
}
