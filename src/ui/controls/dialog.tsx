import { X } from "lucide-react";
import { Fragment, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { create } from "zustand";
import { onBack, prepareForBack } from "./back-button";
import { Button, IconButton } from "./button";
import { beginDraft, endDraft, KeepsDraft, restoreDraft, saveDraft, useDraft } from "./drafts";
import { dismissNotice, Notices, notify } from "./notices";
import { usePageFlag } from "./page-flag";

const TITLE_ID = "dialog-title";

interface DialogState {
  readonly content?: ReactNode;
  readonly serial: number;
  /** It was reopened to continue its draft. */
  readonly isResumed?: boolean;
}

const useDialog = create<DialogState>(() => ({ serial: 0 }));

/** For a dialog that keeps its unfinished work itself, as that is more than the text of its fields. */
interface OwnDraft {
  readonly isEmpty: boolean;
  readonly discard: () => void;
}

let ownDraft: OwnDraft | undefined;

function show(content: ReactNode, isResumed: boolean): void {
  ownDraft = undefined;
  dismissNotice();
  prepareForBack();
  useDialog.setState(({ serial }) => ({ content, serial: serial + 1, isResumed }));
}

/** Shows a `Dialog`, in place of any that is open. */
export function openDialog(content: ReactNode): void {
  endDraft({ isKept: false });
  show(content, false);
}

/** Closes a dialog whose work is done. */
export function closeDialog(): void {
  ownDraft?.discard();
  ownDraft = undefined;
  endDraft({ isKept: false });
  useDialog.setState({ content: undefined });
}

/** Closes a dialog unfinished. Returns whether anything typed in it was kept. */
function leaveDialog(): boolean {
  const isSaved = ownDraft ? !ownDraft.isEmpty : saveDraft();
  ownDraft = undefined;
  endDraft({ isKept: true });
  useDialog.setState({ content: undefined });
  return isSaved;
}

/** Escape, Back, the close button and the backdrop. */
export function dismissDialog(): void {
  const { content } = useDialog.getState();
  if (!leaveDialog()) return;
  const reopen = () => {
    endDraft({ isKept: true });
    show(content, true);
  };
  const actions = [{ label: "Reopen", onClick: reopen }];
  notify({ text: "Not saved, but what you typed is kept", actions });
}

addEventListener("pagehide", saveDraft);
// A dialog belongs to its screen.
addEventListener("hashchange", leaveDialog);
onBack(() => {
  const isOpen = useDialog.getState().content !== undefined;
  if (isOpen) dismissDialog();
  return isOpen;
});

/**
 * Keeps a dialog in the part of the window that an on-screen keyboard leaves. Safari lays its
 * keyboard over the page, where other browsers shrink the page. Returns how to stop.
 */
function avoidKeyboard(dialog: HTMLElement, view: VisualViewport): () => void {
  // Zooming in shrinks the view too, and then the dialog must stay put.
  const isZoomed = () => view.scale > 1.01;
  const fit = () => {
    dialog.style.setProperty("--view-top", isZoomed() ? null : `${view.offsetTop}px`);
    dialog.style.setProperty("--view-height", isZoomed() ? null : `${view.height}px`);
  };
  const onResize = () => {
    fit();
    const field = dialog.querySelector("input:focus, textarea:focus");
    if (!isZoomed()) field?.scrollIntoView({ block: "nearest" });
  };
  const listeners = new AbortController();
  view.addEventListener("resize", onResize, { signal: listeners.signal });
  view.addEventListener("scroll", fit, { signal: listeners.signal });
  fit();
  return () => listeners.abort();
}

/** The one modal dialog: a sheet from the bottom on a phone, where a thumb can reach it. */
export function DialogHost() {
  const { content, serial } = useDialog();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const typedIn = useRef<number>(undefined);
  const isOpen = content !== undefined;

  usePageFlag("data-has-dialog", isOpen);
  useLayoutEffect(() => {
    if (isOpen) ref.current?.showModal();
    else ref.current?.close();
  }, [isOpen]);
  useLayoutEffect(() => {
    const view = window.visualViewport;
    return isOpen && ref.current && view ? avoidKeyboard(ref.current, view) : undefined;
  }, [isOpen]);

  return (
    <>
      <dialog
        ref={ref}
        tabIndex={-1}
        aria-labelledby={isOpen ? TITLE_ID : undefined}
        className="dialog-frame w-full max-w-xl flex-col overflow-hidden rounded-t-3xl border border-line bg-card text-ink shadow-2xl backdrop:bg-black/45 open:flex lg:has-data-wide:max-w-[min(72rem,96vw)] sm:tall:rounded-3xl"
        onCancel={(event) => event.target === ref.current && dismissDialog()}
        // A stray tap must not throw away what was typed.
        onInput={({ target }) => {
          if (!(target as Element).matches("[type=search]")) typedIn.current = serial;
        }}
        // A text selection that ends outside the dialog is not a tap on the backdrop.
        onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
        onClick={({ target }) => {
          const isBackdropTap = target === ref.current && pressedBackdrop.current;
          if (isBackdropTap && typedIn.current !== serial) dismissDialog();
        }}
      >
        <Fragment key={serial}>{content}</Fragment>
        {/* The page is inert behind a modal dialog, so notices must come inside. */}
        {isOpen && <Notices inDialog />}
      </dialog>
      <Notices hidden={isOpen} />
    </>
  );
}

function DraftNote() {
  const status = useDraft((state) => state.status);
  if (!status) return null;
  const startOver = () => openDialog(useDialog.getState().content);
  const isRestored = status === "restored";
  return (
    <div className="-my-1 flex items-center justify-between gap-2 rounded-xl bg-line/50 pl-3 text-sm">
      {isRestored ? "This is what you typed before." : "You left this form unfinished before."}
      <Button
        look="quiet"
        className="shrink-0 font-bold text-accent"
        onClick={isRestored ? startOver : restoreDraft}
      >
        {isRestored ? "Start over" : "Bring it back"}
      </Button>
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly icon?: ReactNode;
  /** False where a figure left over from last time would mislead. */
  readonly keepsDraft?: boolean;
  readonly draft?: OwnDraft;
  /** It makes a new thing, though its name may be filled in already. */
  readonly isNew?: boolean;
  readonly children: ReactNode;
}

export function Dialog(props: DialogProps) {
  const { title, subtitle, icon, draft, keepsDraft = !draft, isNew, children } = props;
  useLayoutEffect(() => {
    ownDraft = draft;
  }, [draft]);
  // A later step of the same dialog, under another title, adds nothing to the draft.
  const [firstTitle] = useState(title);
  const hasDraft = keepsDraft && title === firstTitle;
  useLayoutEffect(() => {
    if (keepsDraft) beginDraft(firstTitle, { isNew, isResumed: useDialog.getState().isResumed });
  }, [firstTitle, keepsDraft, isNew]);
  useEffect(() => {
    const dialog = document.querySelector("dialog");
    (dialog?.querySelector<HTMLElement>("[data-autofocus]") ?? dialog)?.focus();
  }, []);

  return (
    <>
      <div className="flex items-center gap-3 border-b border-line pr-2 pl-4 tall:py-2.5">
        {icon}
        <div className="min-w-0 flex-1">
          <h2 id={TITLE_ID} className="line-clamp-2 text-xl leading-tight wrap-anywhere">
            {title}
          </h2>
          {subtitle && <p className="text-sm text-soft">{subtitle}</p>}
        </div>
        <IconButton label="Close dialog" icon={X} onClick={dismissDialog} />
      </div>
      {/* Focusable, so that a dialog of nothing but text scrolls by keyboard. */}
      <div
        tabIndex={0}
        className="scroll-pt-8 scroll-pb-20 overflow-y-auto overscroll-contain p-4 pb-(--dialog-foot) -outline-offset-4!"
      >
        {/* If the grid itself scrolled, Safari would add its padding to the buttons' full width. */}
        <div className="grid grid-cols-1 gap-4">
          {hasDraft && <DraftNote />}
          <KeepsDraft value={hasDraft}>{children}</KeepsDraft>
        </div>
      </div>
    </>
  );
}

/** The buttons that end a dialog, the main one last. They stay in reach while it scrolls. */
export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className="sticky -bottom-(--dialog-foot) -mx-4 -mb-(--dialog-foot) flex flex-wrap justify-end gap-2 border-t border-line bg-card px-4 pt-3 pb-[calc(var(--dialog-foot)-0.25rem)] max-sm:*:flex-auto">
      {children}
    </div>
  );
}

/** In place of a dialog whose subject was removed by an undo, another tab or another player. */
export function CloseDialog() {
  useLayoutEffect(closeDialog, []);
  return null;
}
