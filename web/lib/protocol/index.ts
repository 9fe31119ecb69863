// What the server says about every campaign, whichever game it is. The OpenAPI document's schemas
// are made from these types, so their names and doc comments are published.
export type * from "./answers";
export type * from "./campaigns";
export type * from "./commands";
export type * from "./live";
export type * from "./notices";
export type * from "./past";
export type * from "./problems";
export type * from "./rulesets";
export type * from "./server";
export type * from "./view";
