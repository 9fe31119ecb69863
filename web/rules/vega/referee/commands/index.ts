export { blankCommand, PLAY_COMMANDS } from "./catalogue";
export { CommandForm } from "./command-form";
export { commandName } from "./words";
