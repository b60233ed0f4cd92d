import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type LoaderFunctionArgs, useLoaderData, useNavigate } from "react-router";
import { TURN_MS } from "../../../shared/protocol/bots.ts";
import type { ClassDetail } from "../../../shared/protocol/classes.ts";
import {
  builtInOnEvery,
  type CompetitionList,
  LONGEST_COMPETITION_NAME,
  MOST_MAPS,
  WAIT_SECONDS,
} from "../../../shared/protocol/competitions.ts";
import { ask, need } from "../../api.ts";
import { Field, Form } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { useText } from "../../texts/use-text.ts";
import { Heading } from "../records/heading.tsx";
import { TermsFields, termsFrom } from "./terms.tsx";
import "./competitions.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const path = `classes/${encodeURIComponent(id)}`;
  const [group, { maps }] = await Promise.all([need<ClassDetail>(path), need<CompetitionList>(`${path}/competitions`)]);
  return { group, maps };
}

export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const navigate = useNavigate();
  const { group, maps } = useLoaderData<typeof loader>();
  const [chosen, setChosen] = useState(() => maps.filter(({ version }) => version === null).slice(0, MOST_MAPS));
  const bots = builtInOnEvery((chosen.length > 0 ? chosen : maps).map((map) => map.bots));
  const terms = {
    builtIn: bots.slice(0, 2).map(({ id }) => id),
    seeds: 2,
    turnMs: TURN_MS.usual,
    waitSeconds: WAIT_SECONDS.usual,
  };
  const send = (values: Record<string, string>) =>
    ask<{ id: string }>(`classes/${group.id}/competitions`, {
      ...{ name: values.name, maps: chosen.map(({ id }) => id) },
      ...termsFrom(values),
    });
  return (
    <Page title={t("competitions.open")}>
      <div className="competition-opening stack">
        <Heading
          title={t("competitions.open")}
          facts={t("competitions.open-hint")}
          back={{ to: `/classes/${group.id}`, label: group.name }}
        />
        <section className="card competition-form">
          <Form
            submit={t("competitions.open-entries")}
            send={send}
            onDone={({ id }) => navigate(`/competitions/${id}`, { replace: true })}
          >
            <Field label={t("competitions.name")} name="name" maxLength={LONGEST_COMPETITION_NAME} pattern=".*\S.*" />
            <fieldset className="stack tight">
              <legend>{t("competitions.maps")}</legend>
              <div className="seat-ticks">
                {maps.map((map) => (
                  <label key={map.id}>
                    <input
                      type="checkbox"
                      checked={chosen.includes(map)}
                      required={chosen.length === 0}
                      disabled={chosen.length >= MOST_MAPS && !chosen.includes(map)}
                      onChange={() => setChosen(maps.filter((each) => chosen.includes(each) !== (each === map)))}
                    />
                    {map.version === null
                      ? words(map.title)
                      : t("competitions.version", { title: words(map.title), number: map.version })}
                  </label>
                ))}
              </div>
              <p className="soft small">{t("competitions.maps-hint", { most: MOST_MAPS })}</p>
            </fieldset>
            <TermsFields bots={bots} terms={terms} />
          </Form>
        </section>
      </div>
    </Page>
  );
}
