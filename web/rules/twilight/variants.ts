import { forum } from "./forum";
import { mail } from "./mail";
import type { AnyView, Variant } from "./variant";

const VARIANTS: Record<string, unknown> = { mail, forum };

/** A variant is only ever given views that name it. */
export const variantOf = (view: Pick<AnyView, "variant">) =>
  VARIANTS[view.variant] as Variant<AnyView>;
