import { Pencil, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../../../shared/briefing.ts";
import { FROM_INSTRUCTOR } from "../../../../shared/protocol/chat.ts";
import type { Note } from "../../../../shared/protocol/notes.ts";
import { NoteWords } from "./note-words.tsx";

type Props = {
  notes: readonly Note[];
  seats: readonly Seat[];
  instructor: boolean;
  timeAt(tick: number): string;
  onPick(tick: number): void;
  onOpen(note: Note): void;
};

export function NoteList({ notes, seats, instructor, timeAt, onPick, onOpen }: Props) {
  const { t } = useTranslation();
  if (notes.length === 0) return <p className="soft">{t("notes.none")}</p>;
  return (
    <ol className="note-list">
      {notes.map((note) => (
        <li key={note.id}>
          <button type="button" onClick={() => onPick(note.tick)}>
            <time>{timeAt(note.tick)}</time>
            <NoteWords note={note} seats={seats} />
          </button>
          {(note.mine || (instructor && note.author.number !== FROM_INSTRUCTOR)) && (
            <button
              type="button"
              className="button quiet"
              aria-label={t(note.mine ? "notes.edit" : "notes.delete-at", { time: timeAt(note.tick) })}
              onClick={() => onOpen(note)}
            >
              {note.mine ? <Pencil /> : <Trash2 />}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
