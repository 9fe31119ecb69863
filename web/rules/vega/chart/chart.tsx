// The campaign map, for every screen that shows one. It fills its parent, which needs a height.
import { type ChartProps, Drawing } from "./drawing";
import { pictured } from "./pictured";

export const Chart = (props: ChartProps) => <Drawing {...props} pictured={pictured} />;
