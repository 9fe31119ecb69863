// All that the chart needs only for planets that have a picture. The phone fetches it apart.
import { layPictures } from "./sheet";
import { PicturedLands } from "./sheet-ground";

export const pictured = { layPictures, PicturedLands };

export type Pictured = typeof pictured;
