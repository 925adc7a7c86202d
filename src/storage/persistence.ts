/** `unavailable` is the answer on a plain `http://` address, where a page may not even ask. */
type Persistence = "granted" | "refused" | "unavailable";

async function answerTo(question: "persist" | "persisted"): Promise<Persistence> {
  try {
    return (await navigator.storage[question]()) ? "granted" : "refused";
  } catch {
    return "unavailable";
  }
}

/** Whether the browser has promised not to clear this site's data to make room. */
export const persistence = () => answerTo("persisted");

/** Firefox puts the question to the user. Other browsers decide for themselves. */
export const askForPersistence = () => answerTo("persist");
