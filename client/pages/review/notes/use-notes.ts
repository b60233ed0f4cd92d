import { useState } from "react";
import type { Draft, Note, Revision } from "../../../../shared/protocol/notes.ts";
import { isRefusal, type Refusal } from "../../../../shared/refusal.ts";
import { ask } from "../../../api.ts";

export type Notebook = {
  notes: readonly Note[];
  add(draft: Draft): Promise<Note | Refusal>;
  revise(note: Note, revision: Revision): Promise<Note | Refusal>;
  remove(note: Note): Promise<object | Refusal>;
};

/** A session's notes. They change on the page only once the server has the change. */
export function useNotes(session: string, loaded: Note[]): Notebook {
  const [notes, setNotes] = useState(loaded);
  const path = `sessions/${session}/notes`;

  function keep(answer: Note | Refusal) {
    if (!isRefusal(answer))
      setNotes((all) => [...all.filter(({ id }) => id !== answer.id), answer].sort((a, b) => a.tick - b.tick));
    return answer;
  }

  return {
    notes,
    add: (draft) => ask<Note>(path, draft).then(keep),
    revise: ({ id }, revision) => ask<Note>(`${path}/${id}`, revision).then(keep),
    async remove(note) {
      const answer = await ask(`${path}/${note.id}/delete`, {});
      if (!isRefusal(answer)) setNotes((all) => all.filter(({ id }) => id !== note.id));
      return answer;
    },
  };
}
