// Makes the browser's Back close an open dialog, and nothing more.

interface EntryMarks {
  /** The entry after it is a copy, which a dialog added for Back to take off. */
  readonly hasCopy?: boolean;
  readonly isCopy?: boolean;
}

const marks = () => (history.state ?? {}) as EntryMarks;

/** Back cannot be cancelled where it leaves the app, nor at all in older browsers. */
const canCancelBack = () => "navigation" in window && navigation.canGoBack;

/** Call as a dialog opens. The copy outlasts it, since taking it off would race with a navigation. */
export function prepareForBack(): void {
  const before = marks();
  if (canCancelBack() || before.isCopy) return;
  history.replaceState({ ...before, hasCopy: true }, "");
  history.pushState({ ...before, isCopy: true }, "");
}

/** `closeDialog` returns whether there was one to close. */
export function onBack(closeDialog: () => boolean): void {
  addEventListener("popstate", () => {
    const { hasCopy, ...others } = marks();
    if (!hasCopy) return;
    history.replaceState(others, "");
    // With no dialog open, the user means to leave this screen.
    if (!closeDialog()) history.back();
  });
  if (!("navigation" in window)) return;
  navigation.addEventListener("navigate", (event) => {
    if (event.navigationType === "traverse" && event.cancelable && closeDialog())
      event.preventDefault();
  });
}
