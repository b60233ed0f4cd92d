/** A `ref` for the field that a dialog opens on. React's `autoFocus` acts before the dialog is shown, and is lost. */
export const firstField = (input: HTMLInputElement | null): void => input?.setAttribute("autofocus", "");
