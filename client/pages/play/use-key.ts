import { useEffect, useEffectEvent } from "react";

const USES_LETTERS = "input, select, textarea, dialog, [contenteditable]";
const USES_SPACE = `${USES_LETTERS}, button, summary, [role=button], [role=tab]`;

/** Calls `onPress`, if there is one, for a space or a lower-case letter that no control has a use for. */
export function useKey(wanted: string, onPress: (() => unknown) | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented, repeat } = event;
    if (target instanceof Element && target.closest(wanted === " " ? USES_SPACE : USES_LETTERS)) return;
    if (!onPress || key.toLowerCase() !== wanted || altKey || ctrlKey || metaKey || defaultPrevented) return;
    event.preventDefault();
    if (!repeat) onPress();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
}
