import { RefreshCw } from "lucide-react";
import { memo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useRevalidator } from "react-router";
import { renderSVG } from "uqr";
import type { Learner } from "../../../shared/protocol/classes.ts";
import type { Site } from "../../../shared/protocol/http.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { LinkField } from "../../components/form.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { linkForOthers, worksOnlyHere } from "../../links.ts";

/** The token is the link's fragment, which reaches no log on its way. */
export const personalLink = (site: Site, { token }: Learner): string => linkForOthers(site, `/me#${token}`);

export const LinkCode = memo(function LinkCode({ link, name }: { link: string; name: string }) {
  const { t } = useTranslation();
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  return <img className="link-code" src={picture} alt={t("links.qr", { name })} />;
});

type Props = { classId: string; site: Site; learner: Learner; onClose(): void };

export function LinkDialog({ classId, site, learner, onClose }: Props) {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const { busy, refusal, attempt } = useAttempt();
  const [renewed, setRenewed] = useState(false);
  const link = personalLink(site, learner);
  const renew = () =>
    attempt(ask(`classes/${classId}/learners/${learner.id}/link`, {}), () => revalidate().then(() => setRenewed(true)));
  return (
    <Dialog title={learner.name} onClose={onClose}>
      <p className="soft">{t("links.hint")}</p>
      <LinkCode link={link} name={learner.name} />
      <LinkField label={t("links.link")} link={link} />
      {worksOnlyHere(link) && <p className="soft small">{t("lobby.local")}</p>}
      <Refused refusal={refusal} />
      <p className={renewed ? "notice good" : "soft small"} role="status">
        {t(renewed ? "links.renewed" : "links.renew-hint")}
      </p>
      <button type="button" className="button" disabled={busy} onClick={renew}>
        <RefreshCw />
        {t("links.renew")}
      </button>
    </Dialog>
  );
}
