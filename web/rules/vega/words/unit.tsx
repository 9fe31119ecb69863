import "./unit.css";

const SHORT = 4;

/** The word beside a large figure. A long one is set narrow, to leave room for names. */
export const Unit = ({ word }: { word: string }) => (
  <small class={word.length > SHORT ? "unit-long" : undefined}>{word}</small>
);
