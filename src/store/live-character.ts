/** Apart from the rest of the live code, so that the first screen can ask without loading Yjs. */
export { readCharacter as characterIn } from "../storage/live/membership";
