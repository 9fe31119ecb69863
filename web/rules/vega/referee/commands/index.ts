export { CommandForm } from "./command-form";
