import { Check } from "lucide-react";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import { renderSVG } from "uqr";
import type { Attendee } from "../../../shared/protocol/wall.ts";
import { worksOnlyHere } from "../../links.ts";
import "./call.css";

/** How to join, in a size that follows the text around it. */
export const Call = memo(function Call({ code, link }: { code: string; link: string }) {
  const { t } = useTranslation();
  return (
    <section className="call" aria-label={t("projector.title")}>
      <div>
        <p>{t("projector.go-to")}</p>
        <strong>{new URL(link).origin}</strong>
        <p>{t("projector.type")}</p>
        <output aria-label={t("join.code")}>{code}</output>
        {worksOnlyHere(link) && <small>{t("lobby.local")}</small>}
      </div>
      <img src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`} alt={t("lobby.qr")} />
    </section>
  );
});

export function Arrivals({ waiting }: { waiting: readonly Attendee[] }) {
  return (
    <ul className="arrivals">
      {waiting.map(({ learner, name }) => (
        <li key={learner}>
          <Check />
          {name}
        </li>
      ))}
    </ul>
  );
}
