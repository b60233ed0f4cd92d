import { HeartHandshake, Lightbulb, MessageCircleHeart, ShieldCheck, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Slide } from "./deck.tsx";
import "./talk.css";

/** A question for the room, with what helps to answer it beside. */
export function Talk({ question, prompt, children }: { question: string; prompt: string; children?: ReactNode }) {
  return (
    <div className="slide-talk">
      <div className="stack">
        <h2>{question}</h2>
        <p className="slide-prompt">{prompt}</p>
      </div>
      {children && <div className="card stack">{children}</div>}
    </div>
  );
}

const PROMISES = [
  [Timer, "guided.promise-time"],
  [HeartHandshake, "guided.promise-trust"],
  [ShieldCheck, "guided.promise-room"],
] as const;

function Setting() {
  const { t } = useTranslation();
  return (
    <Talk question={t("guided.setting-ask")} prompt={t("guided.setting-prompt")}>
      <ul className="slide-points">
        {PROMISES.map(([Icon, key]) => (
          <li key={key}>
            <Icon /> {t(key)}
          </li>
        ))}
      </ul>
    </Talk>
  );
}

function Reactions() {
  const { t } = useTranslation();
  return (
    <div className="slide-talk alone">
      <MessageCircleHeart />
      <h2>{t("guided.reactions-ask")}</h2>
      <p className="slide-prompt">{t("guided.reactions-prompt")}</p>
    </div>
  );
}

/** No score shows before the summary, where it cannot colour what people say. */
export const OPENING: Slide[] = [
  { phase: "setting", content: <Setting /> },
  { phase: "reactions", content: <Reactions /> },
];

export function Question({ children }: { children: string }) {
  return (
    <p className="slide-question">
      <Lightbulb /> {children}
    </p>
  );
}
