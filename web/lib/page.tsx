// How every page starts.
import "./theme.css";
import { type FunctionComponent, render } from "preact";
import { language } from "./i18n";
import { preference, useStore } from "./store";
import { Toasts } from "./ui/toast";

export const theme = preference<"dark" | "light">("theme", "dark");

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
  render(<Root />, document.body);
}
