import { forum } from "./forum/playing";
import { mail } from "./mail/playing";
import type { AnyView, Playing } from "./variant";

const VARIANTS: Record<string, unknown> = { mail, forum };

/** The forms of the view's variant. The public map must not import them. */
export const playingOf = (view: Pick<AnyView, "variant">) =>
  VARIANTS[view.variant] as Playing<AnyView>;
