// Names and notices are shown whole: they wrap, then shrink, and only then are cut short.
import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../../../lib/ui/size";
import "./snug.css";

interface Props {
  text: string;
  /** The smallest share of its size that is still worth reading. */
  least?: number;
}

function shrink(box: HTMLElement, least: number): void {
  const words = box.firstElementChild as HTMLElement;
  const fits = (share: number) => {
    words.style.fontSize = `${share}em`;
    return words.offsetHeight <= box.clientHeight + 1 && words.scrollWidth <= box.clientWidth + 1;
  };
  box.removeAttribute("data-cut");
  for (let share = 1; share > least; share *= 0.95) if (fits(share)) return;
  if (fits(least)) return;
  const line = Number.parseFloat(getComputedStyle(words).lineHeight);
  box.style.setProperty("--kept", `${Math.max(1, Math.floor((box.clientHeight + 1) / line))}`);
  box.setAttribute("data-cut", "");
}

/** Takes the width that it is given, and at most the height `--tall`. */
export function Snug({ text, least = 0.7 }: Props) {
  const [ref, size] = useSize<HTMLSpanElement>();
  useLayoutEffect(() => {
    if (!size.width) return;
    const refit = () => ref.current && shrink(ref.current, least);
    refit();
    if (document.fonts.status === "loading") document.fonts.ready.then(refit);
  }, [text, size]);
  return (
    <span class="line snug" ref={ref}>
      <span>{text}</span>
    </span>
  );
}
