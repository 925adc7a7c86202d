import { Component, lazy, Suspense, type ComponentType, type ReactNode } from "react";

function Unreachable() {
  return (
    <main className="mx-auto grid max-w-2xl gap-4 p-6">
      <h1 className="text-3xl">Something went wrong</h1>
      <p>
        Part of Haversack could not be loaded. Whatever was saved is safe. Check your connection and
        reload the page.
      </p>
    </main>
  );
}

const RescueScreen = lazy<ComponentType<{ problem: string }>>(() =>
  import("./rescue-screen").catch(() => ({ default: Unreachable })),
);

interface State {
  readonly problem?: string;
}

/** Puts a screen that can still export in place of one that failed to render. */
export class CrashBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { problem: String(error) };
  }

  /** The other screens may be sound. */
  readonly #tryAgain = () => this.setState({ problem: undefined });

  override componentDidMount(): void {
    addEventListener("hashchange", this.#tryAgain);
  }

  override componentWillUnmount(): void {
    removeEventListener("hashchange", this.#tryAgain);
  }

  override render(): ReactNode {
    const { problem } = this.state;
    if (problem === undefined) return this.props.children;
    return (
      <Suspense>
        <RescueScreen problem={problem} />
      </Suspense>
    );
  }
}
