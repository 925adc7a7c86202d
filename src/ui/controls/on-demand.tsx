import { useEffect, useState, type ComponentType } from "react";
import { create } from "zustand";
import { Button } from "./button";

/**
 * A component whose code is fetched when it is first shown, or on `preload`. `React.lazy` would
 * do, but Suspense holds what has loaded back for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const useLoaded = create<{ readonly Component?: ComponentType<Props> }>(() => ({}));
  const fetch = () => load().then((module) => useLoaded.setState({ Component: module.default }));

  function OnDemand(props: Props) {
    const { Component } = useLoaded();
    const [hasFailed, setFailed] = useState(false);
    useEffect(() => {
      if (!Component) fetch().catch(() => setFailed(true));
    }, [Component]);

    if (Component) return <Component {...props} />;
    return (
      hasFailed && (
        <div role="alert" className="grid justify-items-start gap-2 p-4">
          This part of the app could not be loaded. Check the connection, then reload.
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
      )
    );
  }
  // A failure now is no matter: it is tried again when the component is shown.
  return Object.assign(OnDemand, { preload: () => void fetch().catch(() => undefined) });
}
