import { X } from "lucide-react";
import { Fragment, Suspense, useEffect, useLayoutEffect, useRef, type ReactNode } from "react";
import { create } from "zustand";
import { IconButton } from "./button";
import { dismissNotice, Notices } from "./notices";

const TITLE_ID = "dialog-title";

const useDialog = create<{ content?: ReactNode; serial: number }>(() => ({ serial: 0 }));

/** Shows a `Dialog`, in place of any that is open. */
export function openDialog(content: ReactNode): void {
  dismissNotice();
  useDialog.setState(({ serial }) => ({ content, serial: serial + 1 }));
}

export function closeDialog(): void {
  useDialog.setState({ content: undefined });
}

// A dialog belongs to its screen. Where the browser allows it, Back closes only the dialog.
addEventListener("hashchange", closeDialog);
if ("navigation" in window) {
  navigation.addEventListener("navigate", (event) => {
    if (event.navigationType !== "traverse" || !event.cancelable || !useDialog.getState().content)
      return;
    event.preventDefault();
    closeDialog();
  });
}

/** The one modal dialog: a sheet from the bottom on a phone, where a thumb can reach it. */
export function DialogHost() {
  const { content, serial } = useDialog();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const typedIn = useRef<number>(undefined);
  const isOpen = content !== undefined;

  useLayoutEffect(() => {
    if (isOpen) ref.current?.showModal();
    else ref.current?.close();
  }, [isOpen]);

  return (
    <>
      <dialog
        ref={ref}
        tabIndex={-1}
        aria-labelledby={isOpen ? TITLE_ID : undefined}
        className="mx-auto mt-auto max-h-[92dvh] w-full max-w-xl flex-col overflow-hidden rounded-t-3xl border border-line bg-card text-ink shadow-2xl backdrop:bg-black/45 open:flex sm:mt-[7dvh] sm:mb-auto sm:max-h-[86dvh] sm:rounded-3xl"
        onCancel={(event) => event.target === ref.current && closeDialog()}
        // A stray tap must not throw away what was typed.
        onInput={({ target }) =>
          (target as Element).matches("[type=search]") || (typedIn.current = serial)
        }
        // A text selection that ends outside the dialog is not a tap on the backdrop.
        onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
        onClick={(event) =>
          event.target === ref.current &&
          pressedBackdrop.current &&
          typedIn.current !== serial &&
          closeDialog()
        }
      >
        <Suspense>
          <Fragment key={serial}>{content}</Fragment>
        </Suspense>
        {/* The page is inert behind a modal dialog, so notices must come inside. */}
        {isOpen && <Notices inDialog />}
      </dialog>
      <Notices hidden={isOpen} />
    </>
  );
}

interface DialogProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly icon?: ReactNode;
  readonly children: ReactNode;
}

export function Dialog({ title, subtitle, icon, children }: DialogProps) {
  useEffect(() => {
    const dialog = document.querySelector("dialog");
    (dialog?.querySelector<HTMLElement>("[data-autofocus]") ?? dialog)?.focus();
  }, []);

  return (
    <>
      <div className="flex items-center gap-3 border-b border-line py-2.5 pr-2 pl-4">
        {icon}
        <div className="min-w-0 flex-1">
          <h2 id={TITLE_ID} className="line-clamp-2 text-xl leading-tight wrap-anywhere">
            {title}
          </h2>
          {subtitle && <p className="text-sm text-soft">{subtitle}</p>}
        </div>
        <IconButton label="Close dialog" icon={X} onClick={closeDialog} />
      </div>
      {/* Focusable, so that a dialog of nothing but text scrolls by keyboard. */}
      <div
        tabIndex={0}
        className="grid grid-cols-1 content-start gap-4 overflow-y-auto overscroll-contain p-4 pb-[max(1rem,env(safe-area-inset-bottom))] -outline-offset-4!"
      >
        {children}
      </div>
    </>
  );
}

/** The buttons that end a dialog, the main one last. They stay in reach while it scrolls. */
export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className="sticky -bottom-4 -mx-4 -mb-4 flex flex-wrap justify-end gap-2 border-t border-line bg-card px-4 py-3 max-sm:*:flex-auto">
      {children}
    </div>
  );
}

/** In place of a dialog whose subject was removed by an undo, another tab or another player. */
export function Vanished() {
  useLayoutEffect(closeDialog, []);
  return null;
}
