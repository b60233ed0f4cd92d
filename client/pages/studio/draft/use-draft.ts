import { useEffect, useState, useSyncExternalStore } from "react";
import type { SavedDraft } from "../../../../shared/protocol/studio.ts";
import { ask } from "../../../api.ts";
import { sendWork } from "../requests.ts";
import { Draft, type Server } from "./draft.ts";
import { Shelter } from "./shelter.ts";

/** A link that drops without a word would otherwise hold every later save behind this one. */
const LONGEST_SAVE_MS = 60_000;

function open(stored: SavedDraft): Draft {
  const server: Server = {
    read: () => ask(`works/${stored.id}`),
    save: (work, { base, revision, writer }) =>
      sendWork(
        `works/${stored.id}/draft?base=${base}&revision=${revision}&writer=${writer}`,
        work,
        AbortSignal.timeout(LONGEST_SAVE_MS),
      ),
  };
  const writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return new Draft(stored, writer, server, new Shelter(stored.id, localStorage));
}

/** The draft of this page, tied to the tab's life and to the keys for undo and redo. */
export function useDraft(stored: SavedDraft) {
  const [draft] = useState(() => open(stored));
  const [first] = useState(stored);
  const state = useSyncExternalStore(draft.subscribe, draft.get);

  useEffect(() => {
    draft.recover(first);
    const listening = new AbortController();
    const { signal } = listening;
    const save = () => void draft.flush();
    addEventListener("beforeunload", (event) => draft.putAway() || event.preventDefault(), { signal });
    addEventListener("online", save, { signal });
    addEventListener("focus", () => draft.refresh(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? save() : draft.refresh()), { signal });
    addEventListener("keydown", (event) => onKey(event, draft), { signal, capture: true });
    return () => {
      listening.abort();
      save();
    };
  }, [draft, first]);

  return { draft, ...state };
}

function onKey(event: KeyboardEvent, draft: Draft): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // What is typed there is not in the work yet, so the browser's own undo is the right one.
  if ((event.target as Element).matches?.("[contenteditable], .form-add input, dialog *")) return;
  const keys = { z: event.shiftKey ? draft.redo : draft.undo, y: draft.redo, s: () => draft.flush() };
  const action = keys[event.key.toLowerCase() as keyof typeof keys];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  void action();
}
