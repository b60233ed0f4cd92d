import { ArrowLeft, Rocket } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData, useNavigate } from "react-router";
import type { Briefing } from "../../../shared/briefing.ts";
import type { ClassDetail } from "../../../shared/protocol/classes.ts";
import { LONGEST_TIME_LIMIT_MINUTES } from "../../../shared/protocol/lessons.ts";
import type { Published } from "../../../shared/protocol/studio.ts";
import { refuse } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Field } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { ScenarioOptions } from "../../components/scenario-options.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { GAMES } from "../../games/registry.ts";
import { useText } from "../../texts/use-text.ts";
import { Professions, Reserved, SettingFields, Teaming, WatchFor } from "./launch-fields.tsx";
import { planFrom } from "./plan-form.ts";
import { useVariants, VariantField } from "./variant-field.tsx";
import "./launch.css";

export async function loader({ params: { id = "" }, request }: LoaderFunctionArgs) {
  const [group, shipped, { published }] = await Promise.all([
    need<ClassDetail>(`classes/${encodeURIComponent(id)}`),
    need<Briefing[]>("scenarios"),
    need<{ published: Published[] }>(`classes/${encodeURIComponent(id)}/scenarios`),
  ]);
  const scenarios = [...published.map(({ briefing }) => briefing), ...shipped];
  const asked = new URL(request.url).searchParams.get("scenario");
  const first = scenarios.find(({ id }) => id === asked) ?? scenarios[0];
  if (!first) throw refuse("unknown-scenario");
  return { group, scenarios, shipped, published, first };
}

export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const navigate = useNavigate();
  const { group, scenarios, shipped, published, first } = useLoaderData<typeof loader>();
  const [scenario, setScenario] = useState(first);
  const variants = useVariants(scenario.id);
  const { busy, refusal, attempt } = useAttempt();
  const professions = [...new Set(group.learners.flatMap(({ profession }) => profession ?? []))];

  function launch(form: FormData) {
    const plan = { scenario: scenario.id, ...planFrom(form, professions) };
    void attempt(ask<{ id: string }>(`classes/${group.id}/lessons`, plan), ({ id }) =>
      navigate(`/lessons/${id}`, { replace: true }),
    );
  }
  return (
    <Page title={t("launch.title")}>
      <form
        className="launch stack"
        onSubmit={(event) => {
          event.preventDefault();
          launch(new FormData(event.currentTarget));
        }}
      >
        <Link className="button quiet" to={`/classes/${group.id}`}>
          <ArrowLeft />
          {group.name}
        </Link>
        <h1>{t("launch.title")}</h1>
        <section className="card launch-scenario">
          <img src={GAMES[scenario.game]?.cover} alt="" />
          <div className="stack tight">
            <label className="field">
              {t("instructor.scenario")}
              <select
                value={scenario.id}
                onChange={({ currentTarget }) =>
                  setScenario(scenarios.find(({ id }) => id === currentTarget.value) ?? first)
                }
              >
                {published.length > 0 && (
                  <optgroup label={t("studio.published-here")}>
                    {published.map(({ briefing: { id, title }, number, author }) => (
                      <option key={id} value={id}>
                        {t("studio.published-as", { title: words(title), number, author })}
                      </option>
                    ))}
                  </optgroup>
                )}
                <ScenarioOptions scenarios={shipped} />
              </select>
            </label>
            <p>{words(scenario.summary)}</p>
            <p className="soft small">
              {t("home.facts", { minutes: scenario.minutes })} ·{" "}
              {scenario.seats.map(({ name }) => words(name)).join(", ")}
            </p>
          </div>
        </section>
        <section className="card launch-fields">
          <Teaming hasGroups={group.learners.some((learner) => learner.group !== null)} />
          {scenario.varies && <VariantField key={scenario.id} variants={variants} />}
          <Field
            label={t("launch.minutes")}
            name="minutes"
            type="number"
            min={1}
            max={LONGEST_TIME_LIMIT_MINUTES}
            placeholder={t("launch.no-limit")}
            required={false}
          />
          <SettingFields key={`settings ${scenario.id}`} briefing={scenario} />
        </section>
        <details key={scenario.id} className="card">
          <summary>{t("launch.more")}</summary>
          <div className="stack">
            {scenario.seats.length > 1 && <Reserved seats={scenario.seats} />}
            {professions.length > 0 && <Professions professions={professions} seats={scenario.seats} />}
            {variants && <WatchFor suggested={variants[0]?.guide.watchFor.map(words) ?? []} />}
          </div>
        </details>
        <div className="launch-go stack">
          <Refused refusal={refusal} />
          <button type="submit" className="button primary" disabled={busy || !variants}>
            <Rocket />
            {t("launch.submit")}
          </button>
        </div>
      </form>
    </Page>
  );
}
