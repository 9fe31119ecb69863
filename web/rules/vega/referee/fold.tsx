// A convention's lists show what matters now, and the rest on request.
import { useState } from "preact/hooks";
import { Button } from "../../../lib/ui/button";
import { t } from "./people/words";

/** The `few` or all the `items`, and the button to go under them if that makes a difference. */
export function useFold<T>(items: T[], few: T[]) {
  const [whole, setWhole] = useState(false);
  const button = items.length > few.length && (
    <Button kind="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? t("fewer") : `${t("all")} (${items.length})`}
    </Button>
  );
  return [whole ? items : few, button] as const;
}
