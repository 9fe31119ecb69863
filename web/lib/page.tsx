// How every page starts.
import "./theme.css";
import { type FunctionComponent, render } from "preact";
import { language, loadBestLanguage } from "./i18n";
import { preference, useStore } from "./store";
import { Toasts } from "./ui/toast";

export const theme = preference<"dark" | "light">("theme", "dark");

/** On slow wifi, the page starts in English sooner than not at all. */
const LANGUAGE_WAIT_MS = 3000;

export function mount(Page: FunctionComponent): void {
  const Root = () => {
    document.documentElement.lang = useStore(language);
    document.documentElement.dataset.theme = useStore(theme);
    return (
      <>
        <Page />
        <Toasts />
      </>
    );
  };
  const impatience = new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MS));
  void Promise.race([loadBestLanguage(), impatience]).then(() => render(<Root />, document.body));
}
