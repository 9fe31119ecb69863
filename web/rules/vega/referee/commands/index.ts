export { commandName } from "../../words/commands";
export { blankCommand, PLAY_COMMANDS } from "./catalogue";
export { CommandForm } from "./command-form";
