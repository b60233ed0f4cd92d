import { useEffect, useEffectEvent } from "react";

/** Where a key has a use of its own. A slider has none here: a page that has one steps it in its own way. */
const TYPING = "input:not([type=range], [type=checkbox]), textarea, select, dialog:modal *";
const PRESSABLE = "button, summary, [type=checkbox]";

/** Shortcuts for a whole page, by `KeyboardEvent.key`. A letter is given in lower case and works in either. */
export function useKeys(actions: Partial<Record<string, (event: KeyboardEvent) => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const ownUse = (event.target as Element).matches(event.key === " " ? `${TYPING}, ${PRESSABLE}` : TYPING);
    if (!action || ownUse || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    action(event);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
}
