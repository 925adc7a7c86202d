import { useState } from "react";

/** Runs one slow task at a time, and keeps the reason why the last one failed. */
export function useAttempt() {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: Error }>({});
  const attempt = (task: () => Promise<void>) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    task().then(
      () => setState({}),
      (failure: unknown) => setState({ failure: failure as Error }),
    );
  };
  return { ...state, attempt };
}
