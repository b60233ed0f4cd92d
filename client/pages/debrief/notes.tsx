import { useTranslation } from "react-i18next";
import type { Seat } from "../../../shared/briefing.ts";
import type { Note } from "../../../shared/protocol/notes.ts";
import { NoteWords } from "../review/notes/note-words.tsx";
import { Moment } from "./lists.tsx";

/** This page is projected and printed, so private notes stay in the review. */
export function SharedNotes({ id, notes, seats }: { id: string; notes: readonly Note[]; seats: readonly Seat[] }) {
  const { t } = useTranslation();
  const shared = notes.filter((note) => note.shared);
  if (shared.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("notes.shared")}</h2>
      <ol className="debrief-list">
        {shared.map((note) => (
          <li key={note.id}>
            <p>
              <NoteWords note={note} seats={seats} />
            </p>
            <Moment id={id} tick={note.tick} seat={undefined} />
          </li>
        ))}
      </ol>
    </section>
  );
}
