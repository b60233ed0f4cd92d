import { Link2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Site } from "../../../shared/protocol/http.ts";
import { Dialog } from "../../components/dialog.tsx";
import { LinkField } from "../../components/form.tsx";
import { linkForOthers } from "../../links.ts";

/** Offers the link to the moment that was shown when it was pressed. */
export function MomentLink({ site, path }: { site: Site; path: string }) {
  const { t } = useTranslation();
  const [offered, setOffered] = useState<string>();
  return (
    <>
      <button
        type="button"
        className="button quiet"
        aria-label={t("review.link")}
        title={t("review.link")}
        onClick={() => setOffered(path)}
      >
        <Link2 />
      </button>
      {offered && (
        <Dialog title={t("review.link")} onClose={() => setOffered(undefined)}>
          <LinkField label={t("review.link-hint")} link={linkForOthers(site, offered)} />
        </Dialog>
      )}
    </>
  );
}
