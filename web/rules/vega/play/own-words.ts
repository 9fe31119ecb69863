// Fetched only for a club that has words of its own.
import "./main";
import { followWords } from "../words/adopt";
import { campaign } from "./early";

followWords(campaign.view);
