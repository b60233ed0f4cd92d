import { Lock } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../../../shared/briefing.ts";
import { FROM_INSTRUCTOR } from "../../../../shared/protocol/chat.ts";
import type { Note } from "../../../../shared/protocol/notes.ts";
import { useName } from "../../../texts/use-name.ts";
import { useText } from "../../../texts/use-text.ts";
import "./notes.css";

/** What a note says, who wrote it and what it is about. */
export function NoteWords({ note, seats }: { note: Note; seats: readonly Seat[] }) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const { text, topic, author, shared } = note;
  const seat = seats.find(({ id }) => id === note.seat);
  const by = author.number === FROM_INSTRUCTOR ? author.name || t("review.instructor") : nameOf(author);
  const facts = [by, text && topic, seat && t("notes.about", { role: words(seat.name) })];
  return (
    <span className="note-words">
      {text || topic || <i>{t("notes.bookmark")}</i>}
      <small>
        {!shared && (
          <b>
            <Lock /> {t("notes.private")} ·{" "}
          </b>
        )}
        {facts.filter(Boolean).join(" · ")}
      </small>
    </span>
  );
}
