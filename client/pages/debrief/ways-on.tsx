import { Clapperboard, Presentation, Printer, School, Trophy } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Report } from "../../../shared/protocol/http.ts";

export function WaysOn({ report: { session, outcome, instructor } }: { report: Report }) {
  const { t } = useTranslation();
  const { id, lesson, match } = session;
  const guided = instructor && outcome !== null && !match;
  return (
    <div className="row screen-only">
      {guided && (
        <Link className="button primary" to={`/guided/${id}`}>
          <Presentation />
          {t("guided.title")}
        </Link>
      )}
      <Link className={guided ? "button" : "button primary"} to={`/review/${id}`}>
        <Clapperboard />
        {t("result.replay")}
      </Link>
      {lesson && (
        <Link className="button" to={instructor ? `/lessons/${lesson.id}` : `/class/${lesson.code}`}>
          <School />
          {t(instructor ? "debrief.lesson" : "debrief.class")}
        </Link>
      )}
      {match && (
        <Link className="button" to={`/competitions/${match.competition}`}>
          <Trophy />
          {t("competitions.table")}
        </Link>
      )}
      <button type="button" className="button" onClick={() => print()}>
        <Printer />
        {t("debrief.print")}
      </button>
    </div>
  );
}
