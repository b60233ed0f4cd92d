import { memo } from "react";
import { useTranslation } from "react-i18next";
import { renderSVG } from "uqr";
import { LinkField } from "../../components/form.tsx";
import { worksOnlyHere } from "../../links.ts";

type Props = { code: string; link: string; opposed?: boolean };

export const Invite = memo(function Invite({ code, link, opposed }: Props) {
  const { t } = useTranslation();
  return (
    <section className="invite stack">
      <h2>{t(opposed ? "lobby.invite-rival" : "lobby.invite")}</h2>
      <p className="soft small">{t("lobby.invite-hint")}</p>
      <div className="row apart">
        <output aria-label={t("join.code")}>{code}</output>
        <img src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`} alt={t("lobby.qr")} />
      </div>
      <LinkField label={t("lobby.link")} link={link} />
      {worksOnlyHere(link) && <p className="soft small">{t("lobby.local")}</p>}
    </section>
  );
});
