import { useTranslation } from "react-i18next";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { ClassResults } from "../../../shared/protocol/records.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { Downloads } from "./downloads.tsx";
import { Heading } from "./heading.tsx";
import { MissedGoals } from "./missed-goals.tsx";
import { Progress } from "./progress.tsx";

const GOALS_AT_FIRST = 4;

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  return { id, ...(await need<ClassResults>(`classes/${encodeURIComponent(id)}/results`)) };
}

export function Component() {
  const { t } = useTranslation();
  const { id, name, scenarios, learners } = useLoaderData<typeof loader>();
  const played = scenarios.length > 0;
  return (
    <Page title={`${t("results.title")} · ${name}`}>
      <Heading title={t("results.title")} back={{ to: `/classes/${id}`, label: name }}>
        {played && <Downloads kind="classes" id={id} />}
      </Heading>
      {played ? (
        <section className="stack">
          <div>
            <h2>{t("results.missed")}</h2>
            <p className="soft">{t("results.missed-hint")}</p>
          </div>
          {scenarios.map((scenario) => (
            <MissedGoals key={scenario.id} scenario={scenario} most={GOALS_AT_FIRST} />
          ))}
        </section>
      ) : (
        <p className="card">{t("results.none")}</p>
      )}
      {played && learners.length > 0 && <Progress learners={learners} scenarios={scenarios} />}
    </Page>
  );
}
