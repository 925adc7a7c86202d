export { attempt } from "./attempt";
export { explain } from "./explain";
export { reference } from "./reference";
