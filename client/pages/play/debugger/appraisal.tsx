import { ArrowRight, History, Star } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Appraised } from "../../../../shared/inspection.ts";
import { useText } from "../../../texts/use-text.ts";
import "./appraisal.css";

/** A feeling that has passed stays until the next, so that it can be read to the end. */
export function Appraisal({ feeling }: Appraised) {
  const { t } = useTranslation();
  const words = useText();
  const [last, setLast] = useState(feeling);
  if (feeling && feeling !== last) setLast(feeling);
  if (!last) return <p className="soft">{t("debugger.calm")}</p>;
  return (
    <div className="debugger-appraisal stack tight">
      <blockquote className="stack tight">
        <strong>{words(last.what)}</strong>
        <ul className="row">
          {last.blend.map(({ emotion, percent }) => (
            <li key={words(emotion)} className="chip seat">
              {t("debugger.share", { emotion: words(emotion), percent })}
            </li>
          ))}
        </ul>
        <p className="row">
          {feeling ? <ArrowRight /> : <History />}
          {feeling ? words(last.urge) : t("debugger.passed")}
        </p>
      </blockquote>
      {last.groups.map(({ title, checks }) => (
        <section key={words(title)}>
          <h4>{words(title)}</h4>
          <ol>
            {checks.map(({ name, low, high, result, reason, decisive }) => (
              <li key={words(name)} data-decisive={decisive}>
                <b>
                  {words(name)}
                  {decisive && <Star role="img" aria-label={t("debugger.decisive")} />}
                </b>
                <small>{words(low)}</small>
                <span role="img" aria-label={t("debugger.result", { result })}>
                  <i style={{ left: `${result}%` }} />
                </span>
                <small>{words(high)}</small>
                <p>{words(reason)}</p>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
