import { useEffect, type ComponentType } from "react";
import { create } from "zustand";

interface Loading<Props> {
  readonly Component?: ComponentType<Props>;
  readonly error?: Error;
}

/**
 * A component whose code is fetched when it is first shown, or on `preload`. `React.lazy` would
 * do, but Suspense holds what has loaded back for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const useLoading = create<Loading<Props>>(() => ({}));
  const fetch = () =>
    load().then((module) => useLoading.setState({ Component: module.default }, true));

  function OnDemand(props: Props) {
    const { Component, error } = useLoading();
    useEffect(() => {
      if (Component) return;
      fetch().catch((cause: unknown) =>
        useLoading.setState({
          error: new Error("Part of the app could not be loaded.", { cause }),
        }),
      );
    }, [Component]);
    if (error) throw error;
    return Component ? <Component {...props} /> : null;
  }
  // A failure now is no matter: it is tried again when the component is shown.
  return Object.assign(OnDemand, { preload: () => void fetch().catch(() => undefined) });
}
