import { useTranslation } from "react-i18next";
import { Link, useLocation, useRouteError } from "react-router";
import { isPassing, isRefusal, refuse } from "../../shared/refusal.ts";
import { Page } from "../components/page.tsx";
import { Refused } from "../components/refused.tsx";

export function Problem() {
  const { t } = useTranslation();
  const failure = useRouteError();
  const { pathname } = useLocation();
  const refusal = isRefusal(failure) ? failure : refuse("server-error");
  return (
    <Page narrow title={t("site.problem")}>
      <h1>{t("site.problem")}</h1>
      <Refused refusal={refusal} />
      {refusal.refused === "signed-out" && (
        <Link className="button primary" to="/instructor" state={pathname}>
          {t("account.sign-in")}
        </Link>
      )}
      {isPassing(refusal) && (
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {t("site.retry")}
        </button>
      )}
      <Link className="button" to="/">
        {t("site.go-home")}
      </Link>
    </Page>
  );
}
