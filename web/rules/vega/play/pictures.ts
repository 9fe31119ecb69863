// Fetched only for a map that has a picture.
import "./main";

export { Closer } from "../chart/closer";
export { pictured } from "../chart/pictured";
